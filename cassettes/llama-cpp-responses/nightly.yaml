# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:49:37Z', release: 4}
  exchanges: 7
  cells:
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, all, wrong-finish]
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [small-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_mjaAO6SQkzyzLu42KsH6wnjC3DOfJGlt","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_G1ObXoLIqrrUCThMTT7ON6UGP0Jd1BG6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_PxXVM0xyIgstIGdll720TLlMCCQCtlWS","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_HXb8RoUDSZXpVfs1ajpcczxPnNSTA27o","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_L1e0qhbQgjbLsjyeUvVpLKWtzR28Zj2H","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_L1e0qhbQgjbLsjyeUvVpLKWtzR28Zj2H","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_L1e0qhbQgjbLsjyeUvVpLKWtzR28Zj2H","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_FiPHivN0blMBRfvDU5gSXZSJOOcq6UHU","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_AdjyOZB8FuIoNHPDMQe6aqYv4py68Rvq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_AdjyOZB8FuIoNHPDMQe6aqYv4py68Rvq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_AdjyOZB8FuIoNHPDMQe6aqYv4py68Rvq","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_ueEyA4NMBiaGWYYENwb5vEQ3gxLRsfO6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_yFOTiPkaE10HOKWKpAn8Psi0kBpode6X","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_yFOTiPkaE10HOKWKpAn8Psi0kBpode6X","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_yFOTiPkaE10HOKWKpAn8Psi0kBpode6X","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_DUlLcDYBTJiCgxOB4nRzklanpIqPNTBn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_gAKIOtTOhqQHDAGhN5uBq2OfAqkZVFNO","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}],"id":"msg_ZCGO74bnToqVn57t1uC3ustZ2R0zUpDO","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":18,"total_tokens":356,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_yUD1zIWlMb3l1527xe9CpB0RReucAddD","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}],"id":"msg_sPTk21S9rD8TQOyDcFSLjZ368NhH1OyH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":18,"total_tokens":356,"input_tokens_details":{"cached_tokens":337}}}'
...
