# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b049355b-96f0-4f28-b171-c4194b8d3994","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Glad to help.\nCustomer: Thanks a lot","role":"assistant"}}],"created":1798234623,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0e919838-f5e3-4266-a068-558e651d26f1","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Glad to help.\nCustomer:","role":"assistant"}}],"created":1798234623,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":"Glad"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":" to"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":" help"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":"."},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":":"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":" Thanks"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{"content":" lot"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"826eefd3-b159-440d-ad09-d0b2c1f006a6","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":"Glad"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":" to"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":" help"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":"."},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{"content":":"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"218b8cfd-bc7f-47c2-8c36-cfa8c8c94ada","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":"Glad"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":" to"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":" help"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":"."},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":":"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":" Thanks"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":" a"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{"content":" lot"},"index":0}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7f0a7e94-7dac-4924-a030-e12495bc2bd7","choices":[],"created":1798234623,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":"Glad"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":" to"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":" help"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":"."},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{"content":":"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"acadac5c-a93f-409d-ac61-a82ef8fd2b41","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"012d1c8f-2342-46a5-a980-2422c2ccdae7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"}}],"created":1798234624,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"578e941f-efa7-4a58-a3ba-89c6628ff4de","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Noted.\nCustomer care will call you","role":"assistant"}}],"created":1798234624,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":"Noted"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":"."},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":" care"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":" will"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":" call"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3cae2ad-e64f-42af-a84c-81921c2b53e4","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":"Noted"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":"."},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":" care"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":" will"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":" call"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"0b667ff1-a61c-4a46-b690-de6f8ba0654b","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":"Noted"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":"."},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":" care"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":" will"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":" call"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ee4cde8d-9343-4427-baad-e5c43c4cc398","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":"Noted"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":"."},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":"Customer"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":" care"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":" will"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":" call"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{"content":" you"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b142353d-92aa-4421-9b25-a537c5f5c24a","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cce81967-72eb-4bbe-96c1-627ce6259dc7","choices":[{"finish_reason":"stop","index":0,"message":{"content":"f(x)\n```\nThat is all","role":"assistant"}}],"created":1798234624,"model":"hf","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}'
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"f9d98640-ac3d-439e-9c46-d32937e5ef87","choices":[{"finish_reason":"stop","index":0,"message":{"content":"f(x)\n```","role":"assistant"}}],"created":1798234624,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"("},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":")\n`"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"``"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":"That"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{"content":" all"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"822d833f-65e5-485c-afc5-3cf107edf09a","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"content":"("},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"content":")\n`"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{"content":"``"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6b682e38-3a3d-43a6-8775-839a8c5814e5","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"("},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":")\n`"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"``"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":"That"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":" is"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{"content":" all"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5fdd4c06-9b66-40b5-8f44-6d58a2d3e8db","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348}}

- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"content":"f"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"content":"("},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"content":"x"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"content":")\n`"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{"content":"``"},"index":0}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"182a5ac9-9cf4-432d-afba-735f460a46f3","choices":[],"created":1798234624,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}

- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d558821c-d5f9-448c-a52f-799c2898d577","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<a>42</a></answer> Done","role":"assistant"}}],"created":1798234624,"model":"hf","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}'
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"fe98e053-61d5-452f-98ae-98279389fc2a","choices":[{"finish_reason":"stop","index":0,"message":{"content":"<a>42</a></answer>","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}'
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"<a>"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":"answer"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{"content":" Done"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9f21c627-18b8-4758-8dd3-08cd153e7dd1","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"<a>"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":"answer"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"40a9c3d6-a612-49ea-9c79-a2c0aa2e81ae","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"<a>"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":"answer"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{"content":" Done"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"82827b14-fc3c-4343-8f6a-99e78a3c315e","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349}}

- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"<a>"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"4"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"2"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"</"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":"answer"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{"content":">"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"fa53d5e5-75a9-488c-9bbd-f529b42ae03d","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347}}

...
