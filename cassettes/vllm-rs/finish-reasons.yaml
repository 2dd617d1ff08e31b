# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 43
  cells:
    never-comes whole:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    never-comes stream:
      fingerprint: 00134bb59885
      recording: 0
      way: scripted
      stops:
      - [zebra]
    told-apart whole:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    told-apart stream:
      fingerprint: d9a0a77fcfaa
      recording: 0
      way: scripted
      stops:
      - ['-']
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    only-at-the-end stream:
      fingerprint: fa6bd443345a
      recording: 0
      way: scripted
      stops:
      - [' seven']
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-before-match whole:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-before-match stream:
      fingerprint: 718078ccc353
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token whole:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    match-on-last-token stream:
      fingerprint: 73673b1063f1
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token whole:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    split-match-on-last-token stream:
      fingerprint: 7890c1d03974
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match whole:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-after-match stream:
      fingerprint: 24c0423b4678
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one whole:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-of-one stream:
      fingerprint: 28ffc5c39506
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-equals-script whole:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    limit-equals-script stream:
      fingerprint: 9bb32b272ae9
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token whole:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    end-of-turn-on-last-token stream:
      fingerprint: fe83b46e15f5
      recording: 0
      way: scripted
      stops:
      - [zebra]
    names-the-match whole:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
    names-the-match stream:
      fingerprint: ad60571ef99b
      recording: 0
      way: scripted
      stops:
      - [zebra, END]
interactions:
- stopcheck:
    cells: [never-comes whole, told-apart whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-14801e28","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [never-comes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6bf04c65","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [never-comes stream, told-apart stream, only-at-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-aea2723f","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [never-comes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"-two t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"ree"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" END "},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"our\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"STOP "},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":" six s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"even"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1879ff6e","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":351,"completion_tokens":13,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [told-apart whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-02d24fe6","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"-","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [told-apart stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fdbc73df","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fdbc73df","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fdbc73df","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"-"}]}

        data: {"id":"chatcmpl-fdbc73df","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [no-stop whole, names-the-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eae4d4d9","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-879dfe1a","object":"chat.completion","created":1798608879,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [no-stop stream, names-the-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-2e11c001","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-2dd8b2f4","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [only-at-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" seven"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"e-two "},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"hre"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"e END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"\nSTOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" fiv"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"e six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":" seven"}]}

        data: {"id":"chatcmpl-9b53cb27","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":350,"completion_tokens":12,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop whole, limit-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-10193f2f","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-13b2c6b4","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-without-stop stream, limit-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d57902bf","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d57902bf","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d57902bf","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-d57902bf","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-d57902bf","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e9bb9e4a","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e9bb9e4a","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e9bb9e4a","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-e9bb9e4a","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-e9bb9e4a","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-16973017","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 2, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1f45b26d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1f45b26d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f45b26d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1f45b26d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-1f45b26d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d4eecf9f","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fdd4288f","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-22486e36","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trcqccccccccccccccccccccccccccccccccccccccccccccn7p5ccccccccccccccccccccccccccccccccccccccccccccdz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333m34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"o "},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-2c82da24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5ec6d31d","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [split-match-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a032f68b","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [split-match-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c705252c","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [split-match-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tejdqcccccccccccccccccccccccccccccccccccccccccccnwyo5cccccccccccccccccccccccccccccccccccccccccccdasvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttd3333333333333333333333333333333333333333333miu7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-c49bc683","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-67fe2978","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,END two three","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-after-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-db4cda6e","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-after-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c32d752f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-after-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwdkcccccccccccccccccccccccccccccccccccccccccc5wpcl3ccccccccccccccccccccccccccccccccccccccccccqa6eqkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdst7bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmgo3333333333333333333333333333333333333333333i4vjyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"e,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-08db9b9f","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-61845c2e","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4b810065","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-43a9cb02","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-43a9cb02","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-43a9cb02","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-43a9cb02","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5b68281d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5b68281d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5b68281d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-5b68281d","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f55712b","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-equals-script whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-06927089","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [limit-equals-script stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-3ed2a17b","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [limit-equals-script stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"llo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":",END tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-bbf93588","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-baa68182","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [end-of-turn-on-last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7b10beb7","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d3b02c24","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [end-of-turn-on-last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"llo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":",END "},"finish_reason":null}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-85df6d06","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [names-the-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1fc9e3e9","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [names-the-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra", "END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{"content":"llo,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-bd5a0b92","object":"chat.completion.chunk","created":1798608880,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
