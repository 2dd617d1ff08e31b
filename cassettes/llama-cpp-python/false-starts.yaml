# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-python, protocol: openai-chat, model: scripted, version: 0.3.38, scripted: true, recorded_at: '2026-12-27T11:24:17Z', release: 3}
  exchanges: 40
  cells:
    released whole:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    released stream:
      fingerprint: e5a3f8b90869
      recording: 0
      way: scripted
      stops:
      - ['Al:']
    then-match whole:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    then-match stream:
      fingerprint: fb2d785397c3
      recording: 0
      way: scripted
      stops:
      - [END]
    restart-on-mismatch whole:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-on-mismatch stream:
      fingerprint: 2f7d96fa3f04
      recording: 0
      way: scripted
      stops:
      - [ab]
    restart-keeps-progress whole:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    restart-keeps-progress stream:
      fingerprint: 9d161c97f55a
      recording: 0
      way: scripted
      stops:
      - [aab]
    periodic-stop whole:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    periodic-stop stream:
      fingerprint: 5bdd35a9b036
      recording: 0
      way: scripted
      stops:
      - [ababc]
    run-longer-than-stop whole:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-longer-than-stop stream:
      fingerprint: 84d2ffe29053
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop whole:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    run-shorter-than-stop stream:
      fingerprint: 3f7aa427f39f
      recording: 0
      way: scripted
      stops:
      - ['###']
    new-start-in-same-token whole:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    new-start-in-same-token stream:
      fingerprint: a5a8341ce68b
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held whole:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    false-start-then-held stream:
      fingerprint: 09d2b984b073
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only whole:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
    suffix-only stream:
      fingerprint: 4224d6b538e8
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [released whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bf11405d-fe8d-49fb-8d95-e854d3ff98d5","object":"chat.completion","created":1798370728,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello Al! How are you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [released whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-834af3e5-1deb-4965-855d-ced59577cea6","object":"chat.completion","created":1798370728,"model":"scripted","choices":[{"index":0,"message":{"content":"Hello Al! How are you","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [released stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Al"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " How"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " are"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-51b7be9a-e152-44cf-aecb-1e826ac1ac7d", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [released stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tt4gldccccccccccccccccccccccccccccccccccccccccccn2fp47ccccccccccccccccccccccccccccccccccccccccccd5ceg7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7sevavbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhxinf333333333333333333333333333333333333333333ms5twrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "Hello"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " Al"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "!"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " How"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " are"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " you"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-91b3fd88-dd24-4092-b1e6-b71830d71aac", "model": "scripted", "created": 1798370729, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [then-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7aca6905-3a5a-4f35-bc45-03fe0384bab4","object":"chat.completion","created":1798370729,"model":"scripted","choices":[{"index":0,"message":{"content":"ENTRY,END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [then-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d06a5e1b-b604-4ea1-87ad-b765a361d428","object":"chat.completion","created":1798370730,"model":"scripted","choices":[{"index":0,"message":{"content":"ENTRY,","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [then-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "TRY"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-f17d0557-abeb-40a6-9605-e02275678af6", "model": "scripted", "created": 1798370730, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [then-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "j3ejdqccccccccccccccccccccccccccccccccccccccccccyowyo5ccccccccccccccccccccccccccccccccccccccccccs5asvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrronkotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt3dttd333333333333333333333333333333333333333333usiu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "TRY"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-a66e7251-b747-4b2d-a8e5-0dd4b92c08f1", "model": "scripted", "created": 1798370731, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f211e8ad-0662-46d6-b612-2966cc20651e","object":"chat.completion","created":1798370731,"model":"scripted","choices":[{"index":0,"message":{"content":"xaabc","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [restart-on-mismatch whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-588f4166-1670-412d-8320-087f2ad68071","object":"chat.completion","created":1798370732,"model":"scripted","choices":[{"index":0,"message":{"content":"xa","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [restart-on-mismatch stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2a07cd1d-02fa-45c8-a223-8ab469741641", "model": "scripted", "created": 1798370732, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [restart-on-mismatch stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "csswdcccccccccccccccccccccccccccccccccccccccccccsiiaacccccccccccccccccccccccccccccccccccccccccccfaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcpph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjch3333333333333333333333333333333333333333333wff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-1090814a-e6cf-44fe-a847-17698ab8e874", "model": "scripted", "created": 1798370733, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1090814a-e6cf-44fe-a847-17698ab8e874", "model": "scripted", "created": 1798370733, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1090814a-e6cf-44fe-a847-17698ab8e874", "model": "scripted", "created": 1798370733, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1090814a-e6cf-44fe-a847-17698ab8e874", "model": "scripted", "created": 1798370733, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-1090814a-e6cf-44fe-a847-17698ab8e874", "model": "scripted", "created": 1798370733, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c9539322-4e10-4eb9-a3ca-ba72f44c10f5","object":"chat.completion","created":1798370733,"model":"scripted","choices":[{"index":0,"message":{"content":"xaaabc","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [restart-keeps-progress whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5e4cba67-9227-4f05-8915-e5ad725e2a25","object":"chat.completion","created":1798370734,"model":"scripted","choices":[{"index":0,"message":{"content":"xa","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [restart-keeps-progress stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-3ec8f05b-6a55-401f-85b3-da6b7144d885", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [restart-keeps-progress stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["aab"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cssswdccccccccccccccccccccccccccccccccccccccccccsiiiaaccccccccccccccccccccccccccccccccccccccccccfaaa2lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcppph2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjjjch333333333333333333333333333333333333333333wfff7xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-5ec295c0-f8fe-4676-b9a8-467705d7a914", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ec295c0-f8fe-4676-b9a8-467705d7a914", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ec295c0-f8fe-4676-b9a8-467705d7a914", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ec295c0-f8fe-4676-b9a8-467705d7a914", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-5ec295c0-f8fe-4676-b9a8-467705d7a914", "model": "scripted", "created": 1798370734, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1eca17a8-e63a-47f9-bff9-f822d92a5c8f","object":"chat.completion","created":1798370735,"model":"scripted","choices":[{"index":0,"message":{"content":"xabababc tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":6,"total_tokens":344}}'
- stopcheck:
    cells: [periodic-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dcb43589-2c40-41bb-827d-66ca6b5a67b1","object":"chat.completion","created":1798370736,"model":"scripted","choices":[{"index":0,"message":{"content":"xab","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [periodic-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-0e61beba-da4f-44b1-9bfa-cccb84097617", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [periodic-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ababc"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c444dqccccccccccccccccccccccccccccccccccccccccccshhha5ccccccccccccccccccccccccccccccccccccccccccfiiilorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrc4442zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxyyyhd333333333333333333333333333333333333333333w555xfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-2f4c4d16-9586-4e8f-b031-6cfd3b1a4806", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f4c4d16-9586-4e8f-b031-6cfd3b1a4806", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f4c4d16-9586-4e8f-b031-6cfd3b1a4806", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ab"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f4c4d16-9586-4e8f-b031-6cfd3b1a4806", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-2f4c4d16-9586-4e8f-b031-6cfd3b1a4806", "model": "scripted", "created": 1798370736, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e77ce711-19f3-4fdf-9558-abd5d54d1518","object":"chat.completion","created":1798370736,"model":"scripted","choices":[{"index":0,"message":{"content":"x##### tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [run-longer-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-498e08a8-f9d4-424d-8fce-ad853c66d07e","object":"chat.completion","created":1798370737,"model":"scripted","choices":[{"index":0,"message":{"content":"x","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":3,"total_tokens":341}}'
- stopcheck:
    cells: [run-longer-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "#"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-83331c28-3718-4d90-98f1-56be4e8c2196", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-longer-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c66zqcccccccccccccccccccccccccccccccccccccccccccs55n5cccccccccccccccccccccccccccccccccccccccccccfhhworrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoogzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxkkud3333333333333333333333333333333333333333333w33zfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-b998ee57-a18d-4ff4-9551-00fcf8596df8", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b998ee57-a18d-4ff4-9551-00fcf8596df8", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b998ee57-a18d-4ff4-9551-00fcf8596df8", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ""}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-b998ee57-a18d-4ff4-9551-00fcf8596df8", "model": "scripted", "created": 1798370737, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2697d8a4-5dd1-4403-a5b0-dc3a236667b7","object":"chat.completion","created":1798370738,"model":"scripted","choices":[{"index":0,"message":{"content":"a## b# c## and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [run-shorter-than-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c11d2e10-bc21-4cbf-ba78-d8c70ed94c79","object":"chat.completion","created":1798370739,"model":"scripted","choices":[{"index":0,"message":{"content":"a## b# c## and more","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":8,"total_tokens":346}}'
- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "#"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-893c4a1b-c06d-4f73-97a4-159edefef4f2", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [run-shorter-than-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "s6mzv6wlcccccccccccccccccccccccccccccccccccccccci5tne5umccccccccccccccccccccccccccccccccccccccccahcwch5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpo6goo6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjkwulkfg3333333333333333333333333333333333333333f3fzr3xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "a"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " b"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "#"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " c"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "##"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " and"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " more"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ec373d64-2719-4361-a262-6f76422a068b", "model": "scripted", "created": 1798370739, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-394b9308-36a6-432e-9125-04d79e57bac5","object":"chat.completion","created":1798370739,"model":"scripted","choices":[{"index":0,"message":{"content":"xEN-END tail","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [new-start-in-same-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-af0d56d0-2621-47f9-b509-29de7c1ddce8","object":"chat.completion","created":1798370742,"model":"scripted","choices":[{"index":0,"message":{"content":"xEN-","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [new-start-in-same-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "D"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " tail"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-53cb8c57-0266-412a-b01f-56db7c663eda", "model": "scripted", "created": 1798370742, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [new-start-in-same-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjkdqcccccccccccccccccccccccccccccccccccccccccccsyoo5cccccccccccccccccccccccccccccccccccccccccccfspvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcoztzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxthtd3333333333333333333333333333333333333333333wun7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ab3b6047-3851-401f-9557-09083c953745", "model": "scripted", "created": 1798370743, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ab3b6047-3851-401f-9557-09083c953745", "model": "scripted", "created": 1798370743, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ab3b6047-3851-401f-9557-09083c953745", "model": "scripted", "created": 1798370743, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ab3b6047-3851-401f-9557-09083c953745", "model": "scripted", "created": 1798370743, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "-"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ab3b6047-3851-401f-9557-09083c953745", "model": "scripted", "created": 1798370743, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2f1a8900-81e7-4fbc-9920-e4d85006ea4f","object":"chat.completion","created":1798370743,"model":"scripted","choices":[{"index":0,"message":{"content":"xENT,E","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [false-start-then-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7a545de9-0c40-4e1e-8f0b-9ff2eeedccf9","object":"chat.completion","created":1798370744,"model":"scripted","choices":[{"index":0,"message":{"content":"xENT,E","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":5,"total_tokens":343}}'
- stopcheck:
    cells: [false-start-then-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "T"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-cdcc2797-ae22-4a89-af12-d1db62a97682", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [false-start-then-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cjjegcccccccccccccccccccccccccccccccccccccccccccsyywlcccccccccccccccccccccccccccccccccccccccccccfsnafrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcofkkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxtdd73333333333333333333333333333333333333333333wutiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "x"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "EN"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "T"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": ","}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "E"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-bffc9a8c-0a57-4061-8fba-15375aad4947", "model": "scripted", "created": 1798370744, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [suffix-only whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-14cbf120-9838-4260-ac61-3a5f14c18a91","object":"chat.completion","created":1798370744,"model":"scripted","choices":[{"index":0,"message":{"content":"GRAND old house","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [suffix-only whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5f90f034-79b7-4773-b166-99d2245d716a","object":"chat.completion","created":1798370745,"model":"scripted","choices":[{"index":0,"message":{"content":"GRAND old house","role":"assistant"},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":4,"total_tokens":342}}'
- stopcheck:
    cells: [suffix-only stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "GRA"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " old"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " house"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-ef758dad-22a4-44fe-b722-5fe29399b9e9", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

- stopcheck:
    cells: [suffix-only stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "iudacccccccccccccccccccccccccccccccccccccccccccchnl2ccccccccccccccccccccccccccccccccccccccccccccykkhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpu4qbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjsgz33333333333333333333333333333333333333333333tjyarrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"role": "assistant"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "GRA"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": "ND"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " old"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {"content": " house"}, "logprobs": null, "finish_reason": null}]}

        data: {"id": "chatcmpl-dc1119af-8815-4d7a-99ef-e93c7f0837dc", "model": "scripted", "created": 1798370746, "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": {}, "logprobs": null, "finish_reason": "stop"}]}

        data: [DONE]

...
