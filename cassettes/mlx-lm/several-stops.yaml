# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-25T21:37:57Z'}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-27T11:22:05Z', release: 3}
  exchanges: 59
  cells:
    earliest-in-text whole:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      trims: " \t"
    earliest-in-text stream:
      fingerprint: 673d157fef3c
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      trims: " \t"
    one-token-listed-last whole:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      trims: " \t"
    one-token-listed-last stream:
      fingerprint: f27dea2b3f7e
      recording: 0
      way: scripted
      stops:
      - [STOP, END]
      trims: " \t"
    one-token-listed-first whole:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
      trims: " \t"
    one-token-listed-first stream:
      fingerprint: b89eae6e1c04
      recording: 0
      way: scripted
      stops:
      - [END, STOP]
      trims: " \t"
    nested-in-one-token whole:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
      trims: " \t"
    nested-in-one-token stream:
      fingerprint: 5680eb14b2a6
      recording: 0
      way: scripted
      stops:
      - [abc, b]
      trims: " \t"
    nested-across-tokens whole:
      fingerprint: bf5e6a2b8f85
      recording: 1
      way: scripted
      stops:
      - [abc, b]
      trims: " \t"
      known: [fail, '', text-lost]
    nested-across-tokens whole list-order:
      fingerprint: bf5e6a2b8f85
      recording: 1
      way: scripted
      stops:
      - [b, abc]
      trims: " \t"
      varies: [nested-across-tokens whole, list-order, whole, '{"id":"nested-across-tokens","emits":["x","a","b","c","d"," tail"],"stop":["b","abc"]}']
    nested-across-tokens whole several-stops:
      fingerprint: bf5e6a2b8f85
      recording: 1
      way: scripted
      stops:
      - [b]
      trims: " \t"
      varies: [nested-across-tokens whole, several-stops, whole, '{"id":"nested-across-tokens","emits":["x","a","b","c","d"," tail"],"stop":["b"]}']
    nested-across-tokens whole stop-text:
      fingerprint: bf5e6a2b8f85
      recording: 1
      way: scripted
      stops:
      - [EFG, F]
      trims: " \t"
      varies: [nested-across-tokens whole, stop-text, whole, '{"id":"nested-across-tokens","emits":[{"bytes":"78"},{"bytes":"45"},{"bytes":"46"},{"bytes":"47"},{"bytes":"64"},{"bytes":"207445696c"}],"stop":["EFG","F"]}']
    nested-across-tokens stream:
      fingerprint: bf5e6a2b8f85
      recording: 1
      way: scripted
      stops:
      - [abc, b]
      trims: " \t"
      known: [fail, '', text-lost]
    held-for-one-ended-by-other whole:
      fingerprint: d138c9d4b542
      recording: 1
      way: scripted
      stops:
      - [ac, b]
      trims: " \t"
      known: [fail, '', text-lost]
    held-for-one-ended-by-other whole list-order:
      fingerprint: d138c9d4b542
      recording: 1
      way: scripted
      stops:
      - [b, ac]
      trims: " \t"
      varies: [held-for-one-ended-by-other whole, list-order, whole, '{"id":"held-for-one-ended-by-other","emits":["x","a","b","c","d"," tail"],"stop":["b","ac"],"source":"https://github.com/ggml-org/llama.cpp/pull/9867"}']
    held-for-one-ended-by-other whole several-stops:
      fingerprint: d138c9d4b542
      recording: 1
      way: scripted
      stops:
      - [b]
      trims: " \t"
      varies: [held-for-one-ended-by-other whole, several-stops, whole, '{"id":"held-for-one-ended-by-other","emits":["x","a","b","c","d"," tail"],"stop":["b"],"source":"https://github.com/ggml-org/llama.cpp/pull/9867"}']
    held-for-one-ended-by-other whole stop-text:
      fingerprint: d138c9d4b542
      recording: 1
      way: scripted
      stops:
      - [EG, F]
      trims: " \t"
      varies: [held-for-one-ended-by-other whole, stop-text, whole, '{"id":"held-for-one-ended-by-other","emits":[{"bytes":"78"},{"bytes":"45"},{"bytes":"46"},{"bytes":"47"},{"bytes":"64"},{"bytes":"207445696c"}],"stop":["EG","F"],"source":"https://github.com/ggml-org/llama.cpp/pull/9867"}']
    held-for-one-ended-by-other stream:
      fingerprint: d138c9d4b542
      recording: 1
      way: scripted
      stops:
      - [ac, b]
      trims: " \t"
      known: [fail, '', text-lost]
    one-is-prefix-of-other whole:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
      trims: " \t"
    one-is-prefix-of-other stream:
      fingerprint: 07fd9839d6e1
      recording: 0
      way: scripted
      stops:
      - [abz, ab]
      trims: " \t"
    shared-prefix whole:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
      trims: " \t"
    shared-prefix stream:
      fingerprint: 3c4a7b89a400
      recording: 0
      way: scripted
      stops:
      - [abz, abc]
      trims: " \t"
    second-starts-inside-first whole:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [abcz, bcd]
      trims: " \t"
      known: [fail, '', text-lost]
    second-starts-inside-first whole list-order:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [bcd, abcz]
      trims: " \t"
      varies: [second-starts-inside-first whole, list-order, whole, '{"id":"second-starts-inside-first","emits":["x","a","b","c","d"," tail"],"stop":["bcd","abcz"]}']
    second-starts-inside-first whole several-stops:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [bcd]
      trims: " \t"
      varies: [second-starts-inside-first whole, several-stops, whole, '{"id":"second-starts-inside-first","emits":["x","a","b","c","d"," tail"],"stop":["bcd"]}']
    second-starts-inside-first whole split-match:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [abcz, bcd]
      trims: " \t"
      varies: [second-starts-inside-first whole, split-match, whole, '{"id":"second-starts-inside-first","emits":[{"bytes":"78"},{"bytes":"61"},{"bytes":"626364"},{"bytes":"207461696c"}],"stop":["abcz","bcd"]}']
    second-starts-inside-first whole stop-text:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [EFGJ, FGH]
      trims: " \t"
      varies: [second-starts-inside-first whole, stop-text, whole, '{"id":"second-starts-inside-first","emits":[{"bytes":"78"},{"bytes":"45"},{"bytes":"46"},{"bytes":"47"},{"bytes":"48"},{"bytes":"207445696c"}],"stop":["EFGJ","FGH"]}']
    second-starts-inside-first stream:
      fingerprint: a22e0757e991
      recording: 1
      way: scripted
      stops:
      - [abcz, bcd]
      trims: " \t"
      known: [fail, '', text-lost]
    longest-prefix-is-held whole:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
      trims: " \t"
    longest-prefix-is-held stream:
      fingerprint: bb523f3ade2f
      recording: 0
      way: scripted
      stops:
      - [bz, abc]
      trims: " \t"
    not-joined whole:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
      trims: " \t"
    not-joined stream:
      fingerprint: 88fd6eba451f
      recording: 0
      way: scripted
      stops:
      - [ab, cd]
      trims: " \t"
    concurrent-requests whole:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
      trims: " \t"
    concurrent-requests stream:
      fingerprint: 584762bed604
      recording: 0
      way: scripted
      stops:
      - ['6']
      trims: " \t"
    two-choices whole:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    two-choices stream:
      fingerprint: 50f2fb543917
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
    two-choices-held whole:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
      trims: " \t"
    two-choices-held stream:
      fingerprint: cb432e217151
      recording: 0
      way: scripted
      stops:
      - [tails]
      trims: " \t"
interactions:
- stopcheck:
    cells: [earliest-in-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c37f4c9f-1384-4540-925e-878eb7f039ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one,END two,STOP three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [earliest-in-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0e47e167-a3ff-4542-8996-5a71a91ab0af", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "one, two, three"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-in-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "END"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "STOP"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-057edade-0d25-4476-b1c9-e57f71a655e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234700, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-in-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwekdccccccccccccccccccccccccccccccccccccccccc5wpcw4lcccccccccccccccccccccccccccccccccccccccccqa6eaxqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdsk5tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdng333333333333333333333333333333333333333333i4vicjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234700, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d96a9044-1eda-45f7-b3d5-35596fd2265a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234700, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last whole, one-token-listed-first whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-86061aeb-f164-4014-b143-76fb300931db", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello END STOP! tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [one-token-listed-last whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1019e8ba-d875-47ca-916a-7c00931ac1c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  ! tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [one-token-listed-last stream, one-token-listed-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f3efffd7-6971-4b7f-b481-987368dc121e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-f3efffd7-6971-4b7f-b481-987368dc121e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END STOP!"}}]}

        data: {"id": "chatcmpl-f3efffd7-6971-4b7f-b481-987368dc121e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-f3efffd7-6971-4b7f-b481-987368dc121e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f3efffd7-6971-4b7f-b481-987368dc121e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-last stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["STOP", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-38a5c4db-c288-4f0c-af15-c5b0e197618a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-38a5c4db-c288-4f0c-af15-c5b0e197618a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  !"}}]}

        data: {"id": "chatcmpl-38a5c4db-c288-4f0c-af15-c5b0e197618a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-38a5c4db-c288-4f0c-af15-c5b0e197618a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-38a5c4db-c288-4f0c-af15-c5b0e197618a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-token-listed-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3373f632-cee3-4815-9686-e4527d0dd95d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello  ! tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [one-token-listed-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END", "STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trrqccccccccccccccccccccccccccccccccccccccccccccn7f5ccccccccccccccccccccccccccccccccccccccccccccdz4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tazbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkud33333333333333333333333333333333333333333333m3ufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bd516d10-9fdd-4d92-9c88-f2702c026781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-bd516d10-9fdd-4d92-9c88-f2702c026781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  !"}}]}

        data: {"id": "chatcmpl-bd516d10-9fdd-4d92-9c88-f2702c026781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-bd516d10-9fdd-4d92-9c88-f2702c026781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bd516d10-9fdd-4d92-9c88-f2702c026781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c31c53f3-7448-400a-b05a-d812fdd6e98e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xabc tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [nested-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8ed80702-4c9d-4655-8209-938f8cb4942e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xac tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [nested-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f0465411-259c-4edf-b3d4-ecba79146f8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-f0465411-259c-4edf-b3d4-ecba79146f8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "abc"}}]}

        data: {"id": "chatcmpl-f0465411-259c-4edf-b3d4-ecba79146f8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-f0465411-259c-4edf-b3d4-ecba79146f8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f0465411-259c-4edf-b3d4-ecba79146f8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [nested-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c7qcccccccccccccccccccccccccccccccccccccccccccccsv5cccccccccccccccccccccccccccccccccccccccccccccfforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcqzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxhd333333333333333333333333333333333333333333333w5frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3d43f557-d2f5-4bc8-a86f-d5cdbd5f62b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-3d43f557-d2f5-4bc8-a86f-d5cdbd5f62b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ac"}}]}

        data: {"id": "chatcmpl-3d43f557-d2f5-4bc8-a86f-d5cdbd5f62b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-3d43f557-d2f5-4bc8-a86f-d5cdbd5f62b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3d43f557-d2f5-4bc8-a86f-d5cdbd5f62b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens whole, nested-across-tokens whole list-order, nested-across-tokens whole several-stops, held-for-one-ended-by-other whole, held-for-one-ended-by-other whole list-order, held-for-one-ended-by-other whole several-stops, second-starts-inside-first whole, second-starts-inside-first whole list-order, second-starts-inside-first whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-89cd5b26-bace-40ef-a0ce-93ec92681351", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370617, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xabcd tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [nested-across-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5080951c-ea1c-454a-9362-1895f231b7e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [nested-across-tokens whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["b", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c269d4f5-f4e3-4bd9-9e27-f6e42802a0b8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370674, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [nested-across-tokens whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4e0c07f7-c490-4fb1-b7b8-77ad84fe9b16", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370674, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xa"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [nested-across-tokens whole stop-text, held-for-one-ended-by-other whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cgk6tjccccccccccccccccccccccccccccccccccccccccccsliqtgccccccccccccccccccccccccccccccccccccccccccffmcp2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrckv4y4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbx7htku333333333333333333333333333333333333333333wu3zmbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-51dd1036-3b53-4bd4-b329-97450c89975e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370675, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xEFGd tEil"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [nested-across-tokens whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["EFG", "F"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cgk6tjccccccccccccccccccccccccccccccccccccccccccsliqtgccccccccccccccccccccccccccccccccccccccccccffmcp2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrckv4y4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbx7htku333333333333333333333333333333333333333333wu3zmbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1408c059-69db-4fe1-aac2-a509a8eca2c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370676, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [nested-across-tokens stream, held-for-one-ended-by-other stream, second-starts-inside-first stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "b"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "c"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "d"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4b24ea66-3262-4369-a058-810973d61ace", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370618, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [nested-across-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abc", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4929b473-858e-4078-aa0e-40a5718d7235", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-4929b473-858e-4078-aa0e-40a5718d7235", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370618, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4929b473-858e-4078-aa0e-40a5718d7235", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370618, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [held-for-one-ended-by-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9a1b9d92-383f-48f6-9ac5-51f5e49dc8c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370619, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-for-one-ended-by-other whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["b", "ac"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-af784da9-2f23-40b6-9979-eb1976688278", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370676, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-for-one-ended-by-other whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e06019d5-01b4-4962-b116-b21d1d612ff2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370676, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xa"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-for-one-ended-by-other whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["EG", "F"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cgk6tjccccccccccccccccccccccccccccccccccccccccccsliqtgccccccccccccccccccccccccccccccccccccccccccffmcp2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrckv4y4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbx7htku333333333333333333333333333333333333333333wu3zmbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-23c35812-7804-4595-85cf-e4ceb57a29f6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370677, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [held-for-one-ended-by-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ac", "b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-584e71a6-bc7f-46aa-a664-ea864be5f0f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370619, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-584e71a6-bc7f-46aa-a664-ea864be5f0f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370619, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-584e71a6-bc7f-46aa-a664-ea864be5f0f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370619, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-is-prefix-of-other whole, shared-prefix whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ad9c10d3-d1bc-4845-93df-9e61485e549f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xabcd tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [one-is-prefix-of-other whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-071572a6-b1f8-42b1-9be0-93a8bf49c69c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [one-is-prefix-of-other stream, shared-prefix stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "b"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "c"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "d"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234701, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-968df511-820e-48a9-8ea2-44e96baf822a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234701, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [one-is-prefix-of-other stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-16eeb78a-0eeb-440c-bc8c-96571469c98d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-16eeb78a-0eeb-440c-bc8c-96571469c98d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-16eeb78a-0eeb-440c-bc8c-96571469c98d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 3, "total_tokens": 341, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [shared-prefix whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-31201826-0250-4178-b244-413dd5a8d92f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [shared-prefix stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0cb1791a-9409-41bd-aefc-351bc0a27fd7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-0cb1791a-9409-41bd-aefc-351bc0a27fd7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0cb1791a-9409-41bd-aefc-351bc0a27fd7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 4, "total_tokens": 342, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [second-starts-inside-first whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9583ee28-303c-48a6-938f-bde47c06590a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370619, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [second-starts-inside-first whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bcd", "abcz"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3accc4b9-e0ee-45be-b7ed-bafb9ebdde48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370683, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [second-starts-inside-first whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-81849dbf-64dc-4f47-8372-121755c3b18f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370683, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xa"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [second-starts-inside-first whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csnqccccccccccccccccccccccccccccccccccccccccccccsii5ccccccccccccccccccccccccccccccccccccccccccccfa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpbzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjld33333333333333333333333333333333333333333333wftfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ab888fe1-0f90-4e84-9fd3-6389b2d9aa01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370684, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xabcd tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [second-starts-inside-first whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csnqccccccccccccccccccccccccccccccccccccccccccccsii5ccccccccccccccccccccccccccccccccccccccccccccfa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpbzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjld33333333333333333333333333333333333333333333wftfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fefa141c-9e78-44f8-833b-5b44b31d2951", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370685, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xa tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [second-starts-inside-first whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cgk6gjccccccccccccccccccccccccccccccccccccccccccsliqxgccccccccccccccccccccccccccccccccccccccccccffmc62rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrckv424bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbx7htlu333333333333333333333333333333333333333333wu3zcbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1c9a50f5-b990-4c3a-aadd-2b9c6f3d8a90", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370685, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xEFGH tEil"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 21}}}'
- stopcheck:
    cells: [second-starts-inside-first whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["EFGJ", "FGH"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cgk6gjccccccccccccccccccccccccccccccccccccccccccsliqxgccccccccccccccccccccccccccccccccccccccccccffmc62rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrckv424bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbx7htlu333333333333333333333333333333333333333333wu3zcbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0e908ae7-3f16-4f08-bee4-eed80dcb6113", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370686, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [second-starts-inside-first stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["abcz", "bcd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cswdtqccccccccccccccccccccccccccccccccccccccccccsiaat5ccccccccccccccccccccccccccccccccccccccccccfa2lporrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcph2yzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjchkd333333333333333333333333333333333333333333wf7xmfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7b05653d-41a3-49e9-8fdd-85805c681bca", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370620, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-7b05653d-41a3-49e9-8fdd-85805c681bca", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798370620, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7b05653d-41a3-49e9-8fdd-85805c681bca", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798370620, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-641d1046-5425-4047-975c-8c353782c6ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xabc tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [longest-prefix-is-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-89e52f49-2c3f-4cfb-b2ad-33bdd59bab74", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "x tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ab"}}]}

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "c"}}]}

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-477f812a-5eb2-45bf-8f60-9f245b3d4aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [longest-prefix-is-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["bz", "abc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c4dqccccccccccccccccccccccccccccccccccccccccccccsha5ccccccccccccccccccccccccccccccccccccccccccccfilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc42zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyhd33333333333333333333333333333333333333333333w5xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4c3a60eb-9777-476c-a97e-8944f64145e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-4c3a60eb-9777-476c-a97e-8944f64145e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-4c3a60eb-9777-476c-a97e-8944f64145e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4c3a60eb-9777-476c-a97e-8944f64145e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-joined whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c51a09ae-f0d9-4e5e-bce2-25b6a5a06538", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xbc and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [not-joined whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3e7797e2-2b89-4d79-bd5a-e2a7126219fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "xbc and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-joined stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "bc"}}]}

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f2a50bd0-bd1a-41dd-a6a4-69926f0e94f8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-joined stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ab", "cd"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cmwlccccccccccccccccccccccccccccccccccccccccccccslumccccccccccccccccccccccccccccccccccccccccccccfp5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxafg33333333333333333333333333333333333333333333wpxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "x"}}]}

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "b"}}]}

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "c and"}}]}

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f59fc73a-7a33-4874-b56e-22bb0c19aec7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9f7a1f17-f9ab-4d2b-b310-a80284f7a885", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234702, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "1,2,3,4,5,6,7,8,9"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-72db6f1b-144b-45d6-89c4-a5327192292c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "1,2,3,4,5,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d2ac2b23-c69a-49c6-aa86-4a89679dd892", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "1,2,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [concurrent-requests whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0469cad1-78ce-40fe-9ef9-8b9527304c9c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "1,2,3,4,5,6,7,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [concurrent-requests stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "2"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "3"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "4"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "6"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "7"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "8"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "9"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c627f1ab-2ce1-41af-b847-a6d1c4d74a2e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["6"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "2"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "3"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "4"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3deff898-1f5b-49e8-921d-62b6ad5afc83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "2"}}]}

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e380292b-a60f-49f1-a95d-1a483fd3d937", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 5, "total_tokens": 343, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [concurrent-requests stream]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["8"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "te2efexe5ere3esehccccccccccccccccccccccccccccccctwrwew3wtwawmwrwrcccccccccccccccccccccccccccccccmaxaqa5aeaqa2aqahrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnkgkokek2knkekekqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydhdadsdsd7dqdgdv3333333333333333333333333333333vikihifixiti4iwimrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "2"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "3"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "4"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "6"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "7"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-74e84b65-4383-425c-86f4-4f563de7b973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [two-choices whole, two-choices-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5b3c4cb1-bede-4420-9dc2-44fe7cef9797", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234703, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Hello,END tail"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 19}}}'
- stopcheck:
    cells: [two-choices stream, two-choices-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Hello"}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ","}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " tail"}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798234709, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-91d902e4-9008-4d0d-bca6-526bc454fa70", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798234709, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
