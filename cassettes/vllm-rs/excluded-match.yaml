# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 36
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 0
      way: scripted
      stops:
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 0
      way: scripted
      stops:
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 0
      way: scripted
      stops:
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 0
      way: scripted
      stops:
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 0
      way: scripted
      stops:
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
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
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5dee3616","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"two","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [whole-token stream]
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
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"e-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"two"}]}

        data: {"id":"chatcmpl-d9b6566b","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-96479402","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b84f1427","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Hello","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1d798ff","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6f0a7f66","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6f0a7f66","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Hello"}]}

        data: {"id":"chatcmpl-6f0a7f66","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":339,"completion_tokens":1,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fefddee1","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello,END of the","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":" text","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"H"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"llo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":",EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"D of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":" text"}]}

        data: {"id":"chatcmpl-37150a77","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-572bfef5","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":",","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e30df09f","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e30df09f","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e30df09f","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":","}]}

        data: {"id":"chatcmpl-e30df09f","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1ca18437","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ENDING of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-198dc199","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" ENDING"},"finish_reason":null}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-446f920e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a3aca4ca","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a3aca4ca","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a3aca4ca","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-a3aca4ca","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-a3aca4ca","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b4da8601","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello EN","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"DIN","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-06eb1b60","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-06eb1b60","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-06eb1b60","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-06eb1b60","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"DIN"}]}

        data: {"id":"chatcmpl-06eb1b60","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ffa893fd","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"ING","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c6c40e9d","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c6c40e9d","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6c40e9d","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6c40e9d","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"ING"}]}

        data: {"id":"chatcmpl-c6c40e9d","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7e516b07","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,END two,END three","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-3b5aa5fd","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3db3062e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"e,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-9e4e43fa","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-937b2b1c","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,END,END two","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5c3da097","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":",END,END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-756d28e6","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-59bd8943","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-59bd8943","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-59bd8943","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-59bd8943","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-59bd8943","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f246565","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,END and then a great deal more two","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-953a15a5","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":",END and then a great deal more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1fae9769","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5c2b242e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5c2b242e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5c2b242e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5c2b242e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-5c2b242e","object":"chat.completion.chunk","created":1798608878,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4d90527a","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":365,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dfeae370","object":"chat.completion","created":1798608878,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b c d e f g h i j k l m n o p q r s t,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" j"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" q"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" t,END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" v"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" z"},"finish_reason":null}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-851f9c28","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":365,"completion_tokens":27,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" c"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" j"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" k"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" p"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" q"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{"content":" s t,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-dfc7fce0","object":"chat.completion.chunk","created":1798608879,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":358,"completion_tokens":20,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
