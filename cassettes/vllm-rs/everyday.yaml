# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 16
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6280aa56","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Glad to help.\nCustomer: Thanks a lot","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b4324c3a","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Glad to help.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\nCustomer:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Glad"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" help"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Customer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" Thanks"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" lot"},"finish_reason":null}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-740d2f86","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Gla"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"to help."},"finish_reason":null}]}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\nCustomer:"}]}

        data: {"id":"chatcmpl-b28a76ee","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-75e5ab37","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Noted.\nCustomer care will call you","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7a300140","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Noted.\nCustomer care will call you","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Noted"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Customer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" care"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" will"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" call"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-9ef5f582","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Noted."},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\nCust"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"omer "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"care "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"will"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" call you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ce976c48","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-75e76cf6","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"f(x)\n```\nThat is all","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1054abc4","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"f(x)","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n```","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":")\n`"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"``"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"That"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" all"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-08923c12","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f064f761","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f064f761","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"f(x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f064f761","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f064f761","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n```"}]}

        data: {"id":"chatcmpl-f064f761","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-75a1d080","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<a>42</a></answer> Done","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-23f8e0f8","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<a>42</a>","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"</answer>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"<a>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"</"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"</"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":">"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" Done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7de2e2a8","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"<"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"a>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"42</a>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"</answer>"}]}

        data: {"id":"chatcmpl-cb360eba","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
