# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  exchanges: 46
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      trims: " \t"
      known: [fail, '', kept-generating]
    whole-token whole other-tokens:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      trims: " \t"
      varies: [whole-token whole, other-tokens, whole, '{"id":"whole-token","emits":[{"bytes":"6f6e65"},{"bytes":"2d"},{"bytes":"74"},{"bytes":"77"},{"bytes":"6f"},{"bytes":"207468726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"20666f7572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["two"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token whole stop-text:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [BCA]
      trims: " \t"
      varies: [whole-token whole, stop-text, whole, '{"id":"whole-token","emits":[{"bytes":"416e65"},{"bytes":"2d"},{"bytes":"424341"},{"bytes":"204268726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2066417572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["BCA"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      trims: " \t"
      known: [fail, '', kept-generating]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
      trims: " \t"
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
      trims: " \t"
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 1
      way: scripted
      stops:
      - [' text']
      trims: " \t"
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 1
      way: scripted
      stops:
      - [' text']
      trims: " \t"
    one-character whole:
      fingerprint: f38179e52814
      recording: 1
      way: scripted
      stops:
      - [',']
      trims: " \t"
    one-character stream:
      fingerprint: f38179e52814
      recording: 1
      way: scripted
      stops:
      - [',']
      trims: " \t"
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 1
      way: scripted
      stops:
      - [DIN]
      trims: " \t"
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 1
      way: scripted
      stops:
      - [DIN]
      trims: " \t"
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 1
      way: scripted
      stops:
      - [ING]
      trims: " \t"
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 1
      way: scripted
      stops:
      - [ING]
      trims: " \t"
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      follow_up: true
      known: [fail, '', kept-generating]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      follow_up: true
      known: [fail, '', kept-generating]
    twice-in-one-token whole inside-token:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [twice-in-one-token whole, inside-token, whole, '{"id":"twice-in-one-token","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"2c454e44"},{"bytes":"2074776f"}],"stop":["END"]}']
    twice-in-one-token whole other-tokens:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: [twice-in-one-token whole, other-tokens, whole, '{"id":"twice-in-one-token","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2c454e44"},{"bytes":"2074776f"}],"stop":["END"]}']
    twice-in-one-token whole stop-text:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [BCA]
      trims: " \t"
      varies: [twice-in-one-token whole, stop-text, whole, '{"id":"twice-in-one-token","emits":[{"bytes":"6f6e65"},{"bytes":"2c4243412c424341"},{"bytes":"2074776f"}],"stop":["BCA"]}']
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
interactions:
- stopcheck:
    cells: [whole-token whole]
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
      string: '{"id": "chatcmpl-eb8f583a-d210-4d71-b5d0-18823e729019", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370578, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b2fb72af-1ea2-40e3-869a-b6da7181f7f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one- three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [whole-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9835a82d-5b9b-4a78-952b-3e6c1b3e2be0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370636, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-two three END four\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [whole-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7588468c-cfd4-485a-aaad-134ec41df6ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370638, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one-"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [whole-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2ba886be-6f79-45bb-a6c6-2e0d9db8282d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370638, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Ane-BCA Bhree END fAur\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [whole-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8ea4e6bc-3edb-490c-8e4c-fa7bbb5f9e36", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370639, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Ane- Bhree END fAur\nSTOP five six seven"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [whole-token stream]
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

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370579, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c3d6c9ec-50ea-4b35-841f-337b7d8157f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370579, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370580, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-44ba2ca4-87ac-43b9-84a0-5ec4f1c106f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370580, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a9d8c407-d631-442f-a04d-fb7e96fe141c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-07f67caa-193a-43ad-adfd-a8f15c814c1d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": ",END of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3e8f2fe0-6ad1-470e-bb8a-5558465fb278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-da69d1f6-7220-4bd2-879b-b1f03576f447", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-18a2cefd-3eb7-42bf-8742-b357602e13d7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END of the"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-60c08fc6-9bb4-4d06-9b57-d512be8dc86e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-54d3af49-6945-45d1-a72f-03ddbf1b7a8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-866c0ac2-827d-4fd5-98b8-a6bbd3cf0787", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-866c0ac2-827d-4fd5-98b8-a6bbd3cf0787", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-866c0ac2-827d-4fd5-98b8-a6bbd3cf0787", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4a13bd3f-dfc1-4b75-bede-027c317684aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello ENDING of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-673d87e6-68e3-4d13-a486-ebb2399a9cae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello ING of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e79f898a-bbb0-4e75-b08d-a9b523081f94", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ING"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ec73c059-9095-4469-bace-b1d015a43a7a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0ea24c42-28e9-482b-a2c3-195a2202c578", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello ENG of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENG"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-dced669f-2665-4189-b934-517f584bec82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f46b3fe7-6920-4721-b5d7-6fb753e73e6a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END of the text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234686, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bec4d023-6503-476a-a930-f5b92c989552", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234686, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4a804caf-fe4b-472d-91b6-fba8748b1731", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370632, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END two,END three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a2dc697e-bab4-4603-ae58-ea951e21a787", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370633, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one, two, three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e189ba4a-ae7f-48c8-95ff-9dbf8b564e82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0269a381-72cf-48a7-9b9e-86f321fe2b92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f62fe77a-8456-44ad-b3a6-c5b56bbd4b35", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370630, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END,END two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5e9b10f7-0bce-4cc4-8bb9-df66122f5550", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370631, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,, two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-token whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nec4wccccccccccccccccccccccccccccccccccccccccccc5wprccccccccccccccccccccccccccccccccccccccccccccqa6ferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjwm33333333333333333333333333333333333333333333i4cvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-04cedb94-eeb8-46c8-b2f7-8cdfaf8ff24c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370666, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END,END two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [twice-in-one-token whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nec4wccccccccccccccccccccccccccccccccccccccccccc5wprccccccccccccccccccccccccccccccccccccccccccccqa6ferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjwm33333333333333333333333333333333333333333333i4cvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-52cbe494-6bac-4890-a6cd-68661007ff85", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370667, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,, two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "negkd4wccccccccccccccccccccccccccccccccccccccccc5wltorccccccccccccccccccccccccccccccccccccccccccqaf2vferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkkqtosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd7otwm333333333333333333333333333333333333333333iug7cvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2a7a63d4-8da5-42bd-bf6f-a7ba7607447f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370667, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END,END two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [twice-in-one-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "negkd4wccccccccccccccccccccccccccccccccccccccccc5wltorccccccccccccccccccccccccccccccccccccccccccqaf2vferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkkqtosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd7otwm333333333333333333333333333333333333333333iug7cvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e7856e61-2fd1-47f8-ae99-9f99247d20dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370668, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "newccccccccccccccccccccccccccccccccccccccccccccc5rccccccccccccccccccccccccccccccccccccccccccccccqwerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpm3333333333333333333333333333333333333333333333zvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7a78d2c5-a18c-4095-aed6-9a6d4fd82a7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370668, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,BCA,BCA two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [twice-in-one-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "newccccccccccccccccccccccccccccccccccccccccccccc5rccccccccccccccccccccccccccccccccccccccccccccccqwerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfwsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpm3333333333333333333333333333333333333333333333zvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-208a0f27-bd10-48f9-b345-cef7f89edcae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370669, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,, two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-8e27c297-60b4-4f27-a603-209160389008", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-8e27c297-60b4-4f27-a603-209160389008", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",END,END"}}]}

        data: {"id": "chatcmpl-8e27c297-60b4-4f27-a603-209160389008", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-8e27c297-60b4-4f27-a603-209160389008", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8e27c297-60b4-4f27-a603-209160389008", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-6769bc58-8d8c-46e9-a291-edb596f2219c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-6769bc58-8d8c-46e9-a291-edb596f2219c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",,"}}]}

        data: {"id": "chatcmpl-6769bc58-8d8c-46e9-a291-edb596f2219c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-6769bc58-8d8c-46e9-a291-edb596f2219c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6769bc58-8d8c-46e9-a291-edb596f2219c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8741df22-abb0-49a5-adff-044040650311", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END and then a great deal more two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-685f2bcf-e7e3-4387-b924-0b87cafe407b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one, and then a great deal more two"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-67fa9e02-bdbd-4744-a018-df278ee16da7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-67fa9e02-bdbd-4744-a018-df278ee16da7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ",END and then a great deal more"}}]}

        data: {"id": "chatcmpl-67fa9e02-bdbd-4744-a018-df278ee16da7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-67fa9e02-bdbd-4744-a018-df278ee16da7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-67fa9e02-bdbd-4744-a018-df278ee16da7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4deeb345-7b0d-4e52-a886-80710d39ed60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-4deeb345-7b0d-4e52-a886-80710d39ed60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ", and then a great deal more"}}]}

        data: {"id": "chatcmpl-4deeb345-7b0d-4e52-a886-80710d39ed60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-4deeb345-7b0d-4e52-a886-80710d39ed60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4deeb345-7b0d-4e52-a886-80710d39ed60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-47acf3b5-1c90-4031-9350-59911b965337", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234687, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "a b c d e f g h i j k l m n o p q r s t,END u v w x y z"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5815a56d-0c5a-4cc6-aa9d-27cb669f23a1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "a b c d e f g h i j k l m n o p q r s t, u v w x y z"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " b"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " c"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " d"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " e"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " f"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " g"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " h"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " i"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " j"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " k"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " l"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " m"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " n"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " o"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " p"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " q"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " r"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " s"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " t,END"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " u"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " v"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " w"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " y"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " z"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4d88fdcd-aaf5-4734-b4e5-fd5f2607d6f7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234688, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " b"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " c"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " d"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " e"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " f"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " g"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " h"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " i"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " j"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " k"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " l"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " m"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " n"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " o"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " p"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " q"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " r"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " s"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " t,"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " u"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " v"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " w"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " y"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " z"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234688, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7fba6c16-2526-450f-b7bf-4f935a34febc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234688, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
