# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T10:04:18Z', release: 4}
  exchanges: 12
  cells:
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    small-limit whole 0 at-limit:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: small-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"small-limit","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}'}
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
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [small-limit whole, tokens-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_a6aa1303-8f72-4530-9027-40ab80705d8a","created_at":1798625069.9647796,"model":"hf","object":"response","output":[{"id":"msg_a6aa1303-8f72-4530-9027-40ab80705d8a","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_18fb7a78-68ac-4300-9793-123a47ee0697","created_at":1798625069.9953053,"model":"hf","object":"response","output":[{"id":"msg_18fb7a78-68ac-4300-9793-123a47ee0697","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
- stopcheck:
    cells: [small-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_48fc7ca7-1783-4eda-808c-234159106363","created_at":1798625070.2532547,"model":"hf","object":"response","output":[{"id":"msg_48fc7ca7-1783-4eda-808c-234159106363","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
- stopcheck:
    cells: [small-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_40356dd0-8308-4940-a035-143d9aa27ea5","created_at":1798625070.306529,"model":"hf","object":"response","output":[{"id":"msg_40356dd0-8308-4940-a035-143d9aa27ea5","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_547a48d0-bce6-484f-b40d-d4ed4481031c","created_at":1798625070.0002537,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_547a48d0-bce6-484f-b40d-d4ed4481031c","created_at":1798625070.0002537,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one two","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","logprobs":[],"output_index":0,"sequence_number":12,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_547a48d0-bce6-484f-b40d-d4ed4481031c","created_at":1798625070.0002537,"model":"hf","object":"response","output":[{"id":"msg_547a48d0-bce6-484f-b40d-d4ed4481031c","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":15,"type":"response.completed"}

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","created_at":1798625070.0431972,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","created_at":1798625070.0431972,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven eight","item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","logprobs":[],"output_index":0,"sequence_number":12,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","created_at":1798625070.0431972,"model":"hf","object":"response","output":[{"id":"msg_2793a0fe-afca-4b1b-a5c5-101c6c9e8bc1","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":15,"type":"response.completed"}

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_a085e854-6f4c-4623-950d-50561ebc7f3e","created_at":1798625070.0783079,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_a085e854-6f4c-4623-950d-50561ebc7f3e","created_at":1798625070.0783079,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","logprobs":[],"output_index":0,"sequence_number":13,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_a085e854-6f4c-4623-950d-50561ebc7f3e","created_at":1798625070.0783079,"model":"hf","object":"response","output":[{"id":"msg_a085e854-6f4c-4623-950d-50561ebc7f3e","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":16,"type":"response.completed"}

- stopcheck:
    cells: [natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_2190a346-8b2e-47b6-8505-13fcdee2fa2e","created_at":1798625069.7481194,"model":"hf","object":"response","output":[{"id":"msg_2190a346-8b2e-47b6-8505-13fcdee2fa2e","content":[{"annotations":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":356}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_3d87e409-2b54-4c30-8045-9cbc4c60cb63","created_at":1798625069.790454,"model":"hf","object":"response","output":[{"id":"msg_3d87e409-2b54-4c30-8045-9cbc4c60cb63","content":[{"annotations":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":356}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","created_at":1798625069.7953174,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","created_at":1798625069.7953174,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" nine ten eleven","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" twelve","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" thirtee","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" fourtee","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" fifteen","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" sixteen","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" sevente","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"en","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eightee","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" ninetee","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" twenty","item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","logprobs":[],"output_index":0,"sequence_number":28,"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"},"sequence_number":29,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":30,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","created_at":1798625069.7953174,"model":"hf","object":"response","output":[{"id":"msg_ee5bd688-f978-45b6-9e7b-a48fa02fbd7b","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}},"sequence_number":31,"type":"response.completed"}

- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","created_at":1798625069.8684359,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","created_at":1798625069.8684359,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four five","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" nine","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" ten","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eleven","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" twelve","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" thirtee","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" fourtee","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" fifteen","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" sixteen","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" sevente","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"en","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eightee","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" ninetee","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"n","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" twenty","item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","logprobs":[],"output_index":0,"sequence_number":29,"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"},"sequence_number":30,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":31,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","created_at":1798625069.8684359,"model":"hf","object":"response","output":[{"id":"msg_08ba5c7b-7e6b-4029-8a21-d0566b66a6db","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}},"sequence_number":32,"type":"response.completed"}

- stopcheck:
    cells: [tokens-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_c5de76d8-697b-4179-a39d-525046056b71","created_at":1798625070.1468325,"model":"hf","object":"response","output":[{"id":"msg_c5de76d8-697b-4179-a39d-525046056b71","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
...
