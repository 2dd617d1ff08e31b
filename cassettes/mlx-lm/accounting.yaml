# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
      trims: " \t"
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
      trims: " \t"
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4f8fad40-c488-4f24-aabf-0c0014a9cf83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-77e47223-c684-4d57-adf6-ddcd1586da2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234683, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "alpha6>> and then the text goes on for a good while after the stop has come"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "alpha"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "<<1-2-3-4"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-5-6-7-"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "8-9-0-1"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-2-3-4-"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5-6>>"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " for"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " good"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " while"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " after"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " stop"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " has"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " come"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4f7227cd-3df4-487f-aa20-9114f2bd4994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "alpha"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "6>>"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " for"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " good"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " while"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " after"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " stop"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " has"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " come"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6bd6b063-1f4c-4d8b-8f65-5c3bce143a80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8ae65ccd-805d-4283-82ff-90d49dcfedeb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "logprobs": {"content": [{"id": 563, "token": "Hello", "logprob": 0.0, "top_logprobs": [{"id": 563, "token": "Hello", "logprob": 0.0}]}, {"id": 44, "token": ",", "logprob": 0.0, "top_logprobs": [{"id": 44, "token": ",", "logprob": 0.0}]}, {"id": 556, "token": "EN", "logprob": 0.0, "top_logprobs": [{"id": 556, "token": "EN", "logprob": 0.0}]}, {"id": 68, "token": "D", "logprob": 0.0, "top_logprobs": [{"id": 68, "token": "D", "logprob": 0.0}]}, {"id": 482, "token": "\u0120of", "logprob": 0.0, "top_logprobs": [{"id": 482, "token": "\u0120of", "logprob": 0.0}]}, {"id": 467, "token": "\u0120it", "logprob": 0.0, "top_logprobs": [{"id": 467, "token": "\u0120it", "logprob": 0.0}]}, {"id": 256, "token": "<|endoftext|>", "logprob": 0.0, "top_logprobs": [{"id": 256, "token": "<|endoftext|>", "logprob": 0.0}]}]}, "message": {"role": "assistant", "content": "Hello,END of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e89fa9e7-c733-4110-800e-53621d730bde", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "logprobs": {"content": [{"id": 563, "token": "Hello", "logprob": 0.0, "top_logprobs": [{"id": 563, "token": "Hello", "logprob": 0.0}]}, {"id": 44, "token": ",", "logprob": 0.0, "top_logprobs": [{"id": 44, "token": ",", "logprob": 0.0}]}, {"id": 556, "token": "EN", "logprob": 0.0, "top_logprobs": [{"id": 556, "token": "EN", "logprob": 0.0}]}, {"id": 68, "token": "D", "logprob": 0.0, "top_logprobs": [{"id": 68, "token": "D", "logprob": 0.0}]}, {"id": 482, "token": "\u0120of", "logprob": 0.0, "top_logprobs": [{"id": 482, "token": "\u0120of", "logprob": 0.0}]}, {"id": 467, "token": "\u0120it", "logprob": 0.0, "top_logprobs": [{"id": 467, "token": "\u0120it", "logprob": 0.0}]}, {"id": 256, "token": "<|endoftext|>", "logprob": 0.0, "top_logprobs": [{"id": 256, "token": "<|endoftext|>", "logprob": 0.0}]}]}, "message": {"role": "assistant", "content": "Hello, of it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ef373cdd-4cde-4d7a-b247-e9c772853abb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234684, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0e03de2b-873b-4347-ba84-b082859e569a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234684, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
