# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: vllm-rs, protocol: openai-chat, model: scripted, version: 0.36.0 (with stopcheck's worker), scripted: true, recorded_at: '2026-12-30T05:34:24Z', release: 4}
  exchanges: 8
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
      string: '{"id":"chatcmpl-8b010692","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-71235ab9","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"Say data: [DONE] and then go on","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Say"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" data"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":": "},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"[DONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" then"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" go"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8f782b65","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Say "},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"da"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ta: [D"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ONE]"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" and "},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"n g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"o on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-bcf31e79","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":347,"completion_tokens":9,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
      string: '{"id":"chatcmpl-e7aa290c","object":"chat.completion","created":1798608876,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
      string: '{"id":"chatcmpl-fc1b3b48","object":"chat.completion","created":1798608877,"model":"scripted","choices":[{"index":0,"message":{"role":"assistant","content":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"metrics":null,"system_fingerprint":"vllm-0.36.0-nohash","prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":null,"kv_transfer_params":null,"ec_transfer_params":null}'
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
        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"One"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Human:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"User:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"Observa"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"tion:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-13b0b689","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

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
        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}],"prompt_token_ids":null,"prompt_text":null}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"O"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ne\n\nHu"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"man:"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"two\nU"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ser: t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"hree"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" ### "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"our\nObs"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ervat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"ion: "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":"five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c7322f5e","object":"chat.completion.chunk","created":1798608877,"model":"scripted","choices":[],"usage":{"prompt_tokens":338,"total_tokens":355,"completion_tokens":17,"completion_tokens_details":{"reasoning_tokens":0}},"system_fingerprint":"vllm-0.36.0-nohash"}

        data: [DONE]

...
