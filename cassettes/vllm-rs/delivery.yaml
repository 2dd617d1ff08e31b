# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T06:48:37Z', release: 4}
  exchanges: 11
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    logprobs-after-false-start whole:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
    logprobs-after-false-start stream:
      fingerprint: e57f497ba197
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5fb9cac1","object":"chat.completion","created":1798613321,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8084f21d","object":"chat.completion","created":1798613321,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"Say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a76c808b","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"Say "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"da"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ta: [D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" and "},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"n g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"o on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b799ddfd","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-575dbe77","object":"chat.completion","created":1798613321,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d5a6dc50","object":"chat.completion","created":1798613321,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-404ad9f0","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne\n\nHu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"man:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"two\nU"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ser: t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"hree"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" ### "},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"our\nObs"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ervat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"ion: "},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":"five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-4d20be09","object":"chat.completion.chunk","created":1798613321,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start whole]
    role: control
    attempt: 0
    mode: whole
    tries: 4
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 500, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"chat response requested logprobs but generation returned none","type":"InternalServerError","param":null,"code":500}}'
- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"N"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":" tail"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ba1b47bc","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":348,"completion_tokens":10,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

- stopcheck:
    cells: [logprobs-after-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "logprobs": true, "top_logprobs": 1, "messages": [{"role": "user", "content": "tej6ngkdqcccccccccccccccccccccccccccccccccccccccnwytvlto5cccccccccccccccccccccccccccccccccccccccdaswyf2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kowlkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdtou7otd333333333333333333333333333333333333333miueoug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"Hel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"o,"},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"EN "},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"of "},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{"content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop","stop_reason":"END"}]}

        data: {"id":"chatcmpl-867a8dcf","object":"chat.completion.chunk","created":1798613323,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":346,"completion_tokens":8,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
