# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 52
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    space-in-match-token whole:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    space-in-match-token stream:
      fingerprint: 46028c4426ad
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before whole:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    run-before stream:
      fingerprint: 6041e34bf61a
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before whole:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    no-break-space-before stream:
      fingerprint: bac77fb2b303
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace whole:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    inner-whitespace stream:
      fingerprint: 363f32007819
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match whole:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    trailing-without-match stream:
      fingerprint: cf5914f8e15d
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-ends-with-space whole:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    stop-ends-with-space stream:
      fingerprint: 093c40af669b
      recording: 0
      way: scripted
      stops:
      - ['END ']
    newline-stop whole:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-stop stream:
      fingerprint: 2905a6f7bd97
      recording: 0
      way: scripted
      stops:
      - - "\n"
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    newline-after-punctuation whole:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    newline-after-punctuation stream:
      fingerprint: b945e8391c3e
      recording: 0
      way: scripted
      stops:
      - - "\n"
    crlf whole:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
    crlf stream:
      fingerprint: fdcf39510729
      recording: 0
      way: scripted
      stops:
      - - "\r\nX"
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c064c0c0","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"e-t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"wo thr"},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"e "},"finish_reason":null}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-003f1a93","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a56b977","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one-two three END four\n","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"STOP","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"two th"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"ee "},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"END f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{"content":"ur\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"STOP"}]}

        data: {"id":"chatcmpl-eb9042d7","object":"chat.completion.chunk","created":1798608876,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b6250904","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END of the text","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-in-match-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-439aa7f3","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [space-in-match-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" text"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-17dc7f6d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [space-in-match-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tg65lcccccccccccccccccccccccccccccccccccccccccccn6t75cccccccccccccccccccccccccccccccccccccccccccd2wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr74wmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfhoal3333333333333333333333333333333333333333333mne7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-144258ef","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-144258ef","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-144258ef","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo "},"finish_reason":null}]}

        data: {"id":"chatcmpl-144258ef","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-144258ef","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2337e937","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello \t\n END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5723790c","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello \t\n ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [run-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-6f7ea55d","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [run-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "trpzrcqcccccccccccccccccccccccccccccccccccccccccn7by7p5cccccccccccccccccccccccccccccccccccccccccdznrz6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tyutdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfku3kjd33333333333333333333333333333333333333333m3va34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n "},"finish_reason":null}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-5ba3b5f7","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0fe7a252","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [no-break-space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-b7a8e2b6","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [no-break-space-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-cf1e9bf0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [no-break-space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tncqccccccccccccccccccccccccccccccccccccccccccccnip5ccccccccccccccccccccccccccccccccccccccccccccdu6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7xdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7jd33333333333333333333333333333333333333333333mv4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ed0d2f3a","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-fc87691a","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":" world END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9027fc67","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":" world ","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" world"},"finish_reason":null}]}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-082a8440","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5rcqcccccccccccccccccccccccccccccccccccccccccccc67p5ccccccccccccccccccccccccccccccccccccccccccccez6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6tdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkjd33333333333333333333333333333333333333333333c34frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" wor"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"d "},"finish_reason":null}]}

        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-ffdb2704","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":341,"completion_tokens":3,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4f8e9f56","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one  two\n\nthree,END tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [inner-whitespace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-c2dec131","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one  two\n\nthree,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [inner-whitespace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"  "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b9693eb4","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [inner-whitespace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nb6eqecqcccccccccccccccccccccccccccccccccccccccc5zhnnwp5ccccccccccccccccccccccccccccccccccccccccqhthha6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfpjcxkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjb42vdjd33333333333333333333333333333333333333333w72fi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"  t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"wo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n\nthr"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"e,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-7403bd27","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-4170fe6d","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there \n","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [trailing-without-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bb077868","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Hello there \n","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [trailing-without-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d2b97920","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [trailing-without-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tkrzccccccccccccccccccccccccccccccccccccccccccccnp7yccccccccccccccccccccccccccccccccccccccccccccd6zrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ctubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7k333333333333333333333333333333333333333333333mo3arrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"lo the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" \n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d5d584b0","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bf75cb0f","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"theEND is END of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0ea194db","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"theEND is","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":" END","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0063be96","object":"chat.completion.chunk","created":1798608894,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":" END"}]}

        data: {"id":"chatcmpl-f67cce08","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-881e7375","object":"chat.completion","created":1798608894,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ENDS,END of it","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-ends-with-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-eb58c0f8","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"ENDS,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"END ","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [stop-ends-with-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"S"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"END "},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-44799634","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":345,"completion_tokens":7,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [stop-ends-with-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cee63nccccccccccccccccccccccccccccccccccccccccccp6wfjvcccccccccccccccccccccccccccccccccccccccccc6maohyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdbkpslbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj6dkdu3333333333333333333333333333333333333333334gisuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"DS,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END "}]}

        data: {"id":"chatcmpl-e2e6e1b6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-stop whole, blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-78f10460","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\ntwo\n\nthree and more","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0c91531a","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-stop stream, blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a386cb1f","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-84a58179","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-84a58179","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-84a58179","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n"}]}

        data: {"id":"chatcmpl-84a58179","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f3cf0863","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\ntwo","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\ntw"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n\n"}]}

        data: {"id":"chatcmpl-fcab6d59","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":342,"completion_tokens":4,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-aa3e013b","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Why?\nBecause so","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-after-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e0c3033d","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Why?","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\n","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [newline-after-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"Why"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"?\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"Because"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" so"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-0e035220","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":343,"completion_tokens":5,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [newline-after-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fhq2ccccccccccccccccccccccccccccccccccccccccccccf4saccccccccccccccccccccccccccccccccccccccccccccfoiurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4ogubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2hvh33333333333333333333333333333333333333333333jhckrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5c362bd6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-5c362bd6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"Why"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5c362bd6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"?"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5c362bd6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\n"}]}

        data: {"id":"chatcmpl-5c362bd6","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":340,"completion_tokens":2,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [crlf whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-93040fce","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\nX,\r\nX tail","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [crlf whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ec19a822","object":"chat.completion","created":1798608895,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"one\nX,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":"\r\nX","token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [crlf stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"one"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"X"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\r\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"X"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-3cc7757d","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [crlf stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\r\nX"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nzyexyqccccccccccccccccccccccccccccccccccccccccc5yzwsz5cccccccccccccccccccccccccccccccccccccccccqrkaakorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfurkorzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj3wdlwd333333333333333333333333333333333333333333afi7ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{"content":"X,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"\r\nX"}]}

        data: {"id":"chatcmpl-00258610","object":"chat.completion.chunk","created":1798608895,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":344,"completion_tokens":6,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
