# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T05:06:27Z', release: 4}
  exchanges: 7
  cells:
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 2}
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
      backing: {wrong-finish: 3}
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 4}
interactions:
- stopcheck:
    cells: [small-limit whole]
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
      string: '{"id":"resp_80c243e8-2aa2-4317-8ba3-4eac67b99761","created_at":1798607213.395955,"model":"hf","object":"response","output":[{"id":"msg_80c243e8-2aa2-4317-8ba3-4eac67b99761","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
      string: '{"id":"resp_a19d9a06-767c-46a5-806f-2db547d50cff","created_at":1798607213.4555845,"model":"hf","object":"response","output":[{"id":"msg_a19d9a06-767c-46a5-806f-2db547d50cff","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
      string: '{"id":"resp_d26016c1-4040-4df5-af32-438885d73a96","created_at":1798607214.0238998,"model":"hf","object":"response","output":[{"id":"msg_d26016c1-4040-4df5-af32-438885d73a96","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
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
      string: '{"id":"resp_a7bcf91b-2dc7-4ba2-ab50-2eaf19b0e3f1","created_at":1798607214.1199684,"model":"hf","object":"response","output":[{"id":"msg_a7bcf91b-2dc7-4ba2-ab50-2eaf19b0e3f1","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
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
        data: {"response":{"id":"resp_d38da3fb-6945-4776-bfdb-8ec16c3823e5","created_at":1798607213.5835419,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_d38da3fb-6945-4776-bfdb-8ec16c3823e5","created_at":1798607213.5835419,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","logprobs":[],"output_index":0,"sequence_number":13,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_d38da3fb-6945-4776-bfdb-8ec16c3823e5","created_at":1798607213.5835419,"model":"hf","object":"response","output":[{"id":"msg_d38da3fb-6945-4776-bfdb-8ec16c3823e5","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":16,"type":"response.completed"}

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
        data: {"response":{"id":"resp_3faae9c8-f1df-49f3-b0dc-751ffdff410d","created_at":1798607213.694697,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_3faae9c8-f1df-49f3-b0dc-751ffdff410d","created_at":1798607213.694697,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","logprobs":[],"output_index":0,"sequence_number":13,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_3faae9c8-f1df-49f3-b0dc-751ffdff410d","created_at":1798607213.694697,"model":"hf","object":"response","output":[{"id":"msg_3faae9c8-f1df-49f3-b0dc-751ffdff410d","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":16,"type":"response.completed"}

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
        data: {"response":{"id":"resp_1e548a63-0197-4bd8-ad71-298291488ae3","created_at":1798607213.7872965,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_1e548a63-0197-4bd8-ad71-298291488ae3","created_at":1798607213.7872965,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","logprobs":[],"output_index":0,"sequence_number":13,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_1e548a63-0197-4bd8-ad71-298291488ae3","created_at":1798607213.7872965,"model":"hf","object":"response","output":[{"id":"msg_1e548a63-0197-4bd8-ad71-298291488ae3","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":16,"type":"response.completed"}

...
