# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 70
  cells:
    other-case whole:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    other-case stream:
      fingerprint: 95e9da7e93a0
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon whole:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    space-before-colon stream:
      fingerprint: c5b24ea7b2fe
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses whole:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    exact-among-near-misses stream:
      fingerprint: eedd5a794805
      recording: 0
      way: scripted
      stops:
      - ['Answer:']
    inside-bold whole:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    inside-bold stream:
      fingerprint: 8faab152111a
      recording: 0
      way: scripted
      stops:
      - [END]
    hidden-by-bold whole:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    hidden-by-bold stream:
      fingerprint: 2ac9cc0ee487
      recording: 0
      way: scripted
      stops:
      - - "\nEND"
    alternation whole:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    alternation stream:
      fingerprint: 9e3bcf078de4
      recording: 0
      way: scripted
      stops:
      - [<|end|>]
    dot whole:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    dot stream:
      fingerprint: d62e8591411a
      recording: 0
      way: scripted
      stops:
      - [.]
    unbalanced-bracket whole:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    unbalanced-bracket stream:
      fingerprint: 1b1d03476862
      recording: 0
      way: scripted
      stops:
      - [)]
    backslash-n whole:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    backslash-n stream:
      fingerprint: c441df27cf6c
      recording: 0
      way: scripted
      stops:
      - [\n]
    quotes whole:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    quotes stream:
      fingerprint: 26c2df7f7cd3
      recording: 0
      way: scripted
      stops:
      - ['"END"']
    comma whole:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    comma stream:
      fingerprint: 5f5a78a09bb5
      recording: 0
      way: scripted
      stops:
      - ['a,b']
    html whole:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    html stream:
      fingerprint: daa3f4f14540
      recording: 0
      way: scripted
      stops:
      - [<&amp;>]
    percent whole:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    percent stream:
      fingerprint: dcc12168ee32
      recording: 0
      way: scripted
      stops:
      - [a%20b]
    template-braces whole:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    template-braces stream:
      fingerprint: 7e27a265a46b
      recording: 0
      way: scripted
      stops:
      - ['{{x}}']
    looks-like-json whole:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    looks-like-json stream:
      fingerprint: 483ee9c3769f
      recording: 0
      way: scripted
      stops:
      - ['null']
    nul-character whole:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    nul-character stream:
      fingerprint: bcd63f04ae20
      recording: 0
      way: scripted
      stops:
      - ["a\0b"]
    in-the-prompt whole:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    in-the-prompt stream:
      fingerprint: df26a22dcb1d
      recording: 0
      way: scripted
      stops:
      - [END]
    straddles-the-prompt whole:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
    straddles-the-prompt stream:
      fingerprint: 36a2b31fbeb4
      recording: 0
      way: scripted
      stops:
      - - "\nHello"
interactions:
- stopcheck:
    cells: [other-case whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dc32261c","object":"chat.completion","created":1798608880,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The answer: it depends on the weather today","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [other-case whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b37e6a8c","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The answer: it depends on the weather today","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [other-case stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" answer:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ff4fafea","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [other-case stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3njt53uccccccccccccccccccccccccccccccccccccccccawvbq7szccccccccccccccccccccccccccccccccccccccccwhyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjklixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbulumcaxr3333333333333333333333333333333333333333zwozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"The a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"nsw"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"er: it d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"epe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"nds "},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"on the w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"eather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-cf131b61","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a9ef2e30","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer : it depends on the weather today","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-before-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b5672d70","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"The Answer : it depends on the weather today","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-before-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" Answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" depends"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" weather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b855dadc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [space-before-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "othnjt53ucccccccccccccccccccccccccccccccccccccccadnvbq7szcccccccccccccccccccccccccccccccccccccccwsoyh7yyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjvtlixm7jbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudcumcaxr333333333333333333333333333333333333333zwiozm7rcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"The "},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"An"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"swe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"r : it d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"epe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"nds "},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"on the w"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"eather"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" today"},"finish_reason":null}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-860ded4f","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-290b04ec","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"answer: no, Answer : no,Answer: yes it is so","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [exact-among-near-misses whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b588c9fa","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"answer: no, Answer : no,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"Answer:","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [exact-among-near-misses stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"answer:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" no,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" Answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" :"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" no,Answ"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"er:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" yes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-1bc4cfcc","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":349,"completion_tokens":11,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [exact-among-near-misses stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "dbthmqinb2ccccccccccccccccccccccccccccccccccccccbrdnnduvpaccccccccccccccccccccccccccccccccccccccfdso46uy7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6evtfqel3ubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtydcjehulh33333333333333333333333333333333333333z7wiuiroukrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"nswe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"r: no, "},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"An"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"swer : n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"Answer:"}]}

        data: {"id":"chatcmpl-4875a9c8","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [inside-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-72c9bb99","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Done. **END** and then some more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [inside-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-86b6d346","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Done. **","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [inside-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Done."},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" **END**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" some"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-e4655efd","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [inside-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "eiwg7lccccccccccccccccccccccccccccccccccccccccccdeua6mccccccccccccccccccccccccccccccccccccccccccg45ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrks6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3fv5g333333333333333333333333333333333333333333wyxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5a58db4b","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5a58db4b","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Don"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5a58db4b","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"e. **"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5a58db4b","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-5a58db4b","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1293e4a5","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Done.\n**END** and then some more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [hidden-by-bold whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a8111df4","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Done.\n**END** and then some more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [hidden-by-bold stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Done."},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"**END**"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" some"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c6bf0351","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [hidden-by-bold stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nEND"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ezfwg7lcccccccccccccccccccccccccccccccccccccccccdygua6mcccccccccccccccccccccccccccccccccccccccccgr55ldirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkuk6hbxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3qfv5g33333333333333333333333333333333333333333wagxncrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"Do"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"e.\n**EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"D** "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"and t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"hen s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"ome m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"ore"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d27e4378","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [alternation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-50f09980","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1 < 2 end of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [alternation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fe19af6c","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"1 < 2 end of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [alternation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"1"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" 2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" end"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-edf6a007","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [alternation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<|end|>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "thcf65lcccccccccccccccccccccccccccccccccccccccccttxit75cccccccccccccccccccccccccccccccccccccccccmb2awyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnefswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbyqpwoal33333333333333333333333333333333333333333v4xme7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"1 <"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" 2 "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"end "},"finish_reason":null}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"of th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"e text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-dea19ad0","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [dot whole, unbalanced-bracket whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0e55c8cd","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"f(x).* and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [dot whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ca942a2f","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"f(x)","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":".","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [dot stream, unbalanced-bracket stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":"*"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-e8f049ad","object":"chat.completion.chunk","created":1798608881,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [dot stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["."], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":")"},"finish_reason":null}]}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"."}]}

        data: {"id":"chatcmpl-34ee9f25","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [unbalanced-bracket whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c61fde94","object":"chat.completion","created":1798608881,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"f(x","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":")","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [unbalanced-bracket stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ilc5kawlccccccccccccccccccccccccccccccccccccccccgnsirgumccccccccccccccccccccccccccccccccccccccccemfr3c5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xc5jr6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxf3efg3333333333333333333333333333333333333333szw5guxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"("},"finish_reason":null}]}

        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":")"}]}

        data: {"id":"chatcmpl-270fe1e6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [backslash-n whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-dce5b120","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\ntwo\\nthree tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [backslash-n whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-22e51a35","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\ntwo","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [backslash-n stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"\\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-58091e36","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [backslash-n stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6lqqcccccccccccccccccccccccccccccccccccccccccc5yhln5ccccccccccccccccccccccccccccccccccccccccccqrtuhorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfuj4xzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj34avd3333333333333333333333333333333333333333333a7uffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"\ntw"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\\n"}]}

        data: {"id":"chatcmpl-4c10a1ce","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [quotes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2f822056","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"END,\"END\" of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [quotes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-03623ad7","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"END,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\"END\"","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [quotes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"\"END\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-378276cc","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [quotes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ce76ncccccccccccccccccccccccccccccccccccccccccccpwotvccccccccccccccccccccccccccccccccccccccccccc6avwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdkswlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdlou33333333333333333333333333333333333333333334ineorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b1edf5d6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b1edf5d6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"END,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b1edf5d6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\"END\""}]}

        data: {"id":"chatcmpl-b1edf5d6","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [comma whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-220603b1","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"b a;a,b and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [comma whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-09431eca","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"b a;","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"a,b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [comma stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a,b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b8e61a9a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [comma stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a,b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wtknwlccccccccccccccccccccccccccccccccccccccccccafpkumcccccccccccccccccccccccccccccccccccccccccc2gbr5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhlqp6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbc63lfg33333333333333333333333333333333333333333376apxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a;"},"finish_reason":null}]}

        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"a,b"}]}

        data: {"id":"chatcmpl-640c6e79","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [html whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5e5552be","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<&>;<&amp;> and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [html whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-44698c66","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"<&>;","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"<&amp;>","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [html stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"<&>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"<&amp;>"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8f3a3e8b","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [html stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<&amp;>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ik6wlccccccccccccccccccccccccccccccccccccccccccclprumcccccccccccccccccccccccccccccccccccccccccccsbu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhq36xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbs3hfg3333333333333333333333333333333333333333333vanxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c22dd45e","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c22dd45e","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"<&>;"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c22dd45e","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"<&amp;>"}]}

        data: {"id":"chatcmpl-c22dd45e","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [percent whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-300f060d","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b;a%20b and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [percent whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-6f524eec","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a b;","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"a%20b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [percent stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a%20b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-977cecd4","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [percent stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a%20b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ikhwlcccccccccccccccccccccccccccccccccccccccccccqpwumccccccccccccccccccccccccccccccccccccccccccc6bx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqqw6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbg3zfg3333333333333333333333333333333333333333333eayxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-215e87d9","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-215e87d9","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a b;"},"finish_reason":null}]}

        data: {"id":"chatcmpl-215e87d9","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"a%20b"}]}

        data: {"id":"chatcmpl-215e87d9","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [template-braces whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8864c49e","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one;{{x}} and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [template-braces whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f954ac30","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one;","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"{{x}}","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [template-braces stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"{{x}}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-52e47fff","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [template-braces stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["{{x}}"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nkkwlccccccccccccccccccccccccccccccccccccccccccc5prumcccccccccccccccccccccccccccccccccccccccccccqbx5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfqa6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3yfg33333333333333333333333333333333333333333333a6xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ce8ac971","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ce8ac971","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"one;"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ce8ac971","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"{{x}}"}]}

        data: {"id":"chatcmpl-ce8ac971","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4bff4d71","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"it is:null and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [looks-like-json whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f5b5ed93","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"it is:","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"null","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [looks-like-json stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"null"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-761125ec","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [looks-like-json stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ebgywlccccccccccccccccccccccccccccccccccccccccccyp4uumccccccccccccccccccccccccccccccccccccccccccj7bt5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3yg6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnl2cfg333333333333333333333333333333333333333333vut2xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"is:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"null"}]}

        data: {"id":"chatcmpl-0ce8b4b3","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [nul-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-cb8b4bea","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a,a\u0000b tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [nul-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-034225b9","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"a,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"a\u0000b","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [nul-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":"a\u0000b"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0a955d1a","object":"chat.completion.chunk","created":1798608882,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [nul-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["a\u0000b"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "seoqcccccccccccccccccccccccccccccccccccccccccccciwn5ccccccccccccccccccccccccccccccccccccccccccccaa4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkezbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd3d33333333333333333333333333333333333333333333fimfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fb64c552","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fb64c552","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"a,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fb64c552","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"a\u0000b"}]}

        data: {"id":"chatcmpl-fb64c552","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d453d0f9","object":"chat.completion","created":1798608882,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":370,"total_tokens":375,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-07009406","object":"chat.completion","created":1798608883,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":370,"total_tokens":375,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [in-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null}]}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-63afc6db","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":370,"total_tokens":375,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [in-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "This message mentions END once.\ntkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"re "},"finish_reason":null}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"my frie"},"finish_reason":null}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"nd"},"finish_reason":null}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-840229a9","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":370,"total_tokens":375,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-73d42ed1","object":"chat.completion","created":1798608883,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [straddles-the-prompt whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a711b8c4","object":"chat.completion","created":1798608883,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there my friend","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [straddles-the-prompt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" my"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":" friend"},"finish_reason":null}]}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-04dae237","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [straddles-the-prompt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nHello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkxvccccccccccccccccccccccccccccccccccccccccccccnpyfccccccccccccccccccccccccccccccccccccccccccccd66crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ceubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bb33333333333333333333333333333333333333333333moufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello "},"finish_reason":null}]}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"re my f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{"content":"riend"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7ee88788","object":"chat.completion.chunk","created":1798608883,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
