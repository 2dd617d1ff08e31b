# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:50:05Z', release: 4}
  exchanges: 10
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
    tokens-at-limit stream 0 streamed:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tokens-at-limit stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"tokens-at-limit","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","max_tokens":9,"observe":"tokens-at-limit","modes":["stream"]}'}
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [small-limit whole, tokens-at-limit stream 0 streamed]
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
      string: '{"id":"resp_98ba5185-ef2a-4ba9-99f4-0130f9a82ba7","created_at":1798613425.4291594,"model":"hf","object":"response","output":[{"id":"msg_98ba5185-ef2a-4ba9-99f4-0130f9a82ba7","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
      string: '{"id":"resp_fbafc933-86d0-4c04-a954-55f00d03de41","created_at":1798613425.5031488,"model":"hf","object":"response","output":[{"id":"msg_fbafc933-86d0-4c04-a954-55f00d03de41","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
      string: '{"id":"resp_ce0844f6-ec5a-4b18-bbc0-fd90f7bd4cb1","created_at":1798613428.4251463,"model":"hf","object":"response","output":[{"id":"msg_ce0844f6-ec5a-4b18-bbc0-fd90f7bd4cb1","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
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
      string: '{"id":"resp_42d9ab4b-2fdc-4799-a39a-1e836a3ea558","created_at":1798613428.694199,"model":"hf","object":"response","output":[{"id":"msg_42d9ab4b-2fdc-4799-a39a-1e836a3ea558","content":[{"annotations":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":27,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":365}}'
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
        data: {"response":{"id":"resp_40e9fe87-5400-4558-9a76-68122bbf186e","created_at":1798613425.5087895,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_40e9fe87-5400-4558-9a76-68122bbf186e","created_at":1798613425.5087895,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four five six","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","logprobs":[],"output_index":0,"sequence_number":11,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_40e9fe87-5400-4558-9a76-68122bbf186e","created_at":1798613425.5087895,"model":"hf","object":"response","output":[{"id":"msg_40e9fe87-5400-4558-9a76-68122bbf186e","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":14,"type":"response.completed"}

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
        data: {"response":{"id":"resp_16e840df-e386-4d2a-89b8-0ba189bdaed0","created_at":1798613425.585219,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_16e840df-e386-4d2a-89b8-0ba189bdaed0","created_at":1798613425.585219,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four five","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","logprobs":[],"output_index":0,"sequence_number":12,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_16e840df-e386-4d2a-89b8-0ba189bdaed0","created_at":1798613425.585219,"model":"hf","object":"response","output":[{"id":"msg_16e840df-e386-4d2a-89b8-0ba189bdaed0","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":15,"type":"response.completed"}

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
        data: {"response":{"id":"resp_22aeef79-6640-4952-b528-296faae4e67c","created_at":1798613425.6814888,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_22aeef79-6640-4952-b528-296faae4e67c","created_at":1798613425.6814888,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_22aeef79-6640-4952-b528-296faae4e67c","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Count:","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" four","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" five","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" six","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" seven","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" eight","item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","logprobs":[],"output_index":0,"sequence_number":13,"text":"Count: one two three four five six seven eight","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_22aeef79-6640-4952-b528-296faae4e67c","output_index":0,"part":{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"},"sequence_number":14,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_22aeef79-6640-4952-b528-296faae4e67c","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_22aeef79-6640-4952-b528-296faae4e67c","created_at":1798613425.6814888,"model":"hf","object":"response","output":[{"id":"msg_22aeef79-6640-4952-b528-296faae4e67c","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":16,"type":"response.completed"}

- stopcheck:
    cells: [tokens-at-limit stream 0 streamed]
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
      string: '{"id":"resp_d8a4b3b1-8225-4606-b9f2-400d3f51b0a9","created_at":1798613429.4009993,"model":"hf","object":"response","output":[{"id":"msg_d8a4b3b1-8225-4606-b9f2-400d3f51b0a9","content":[{"annotations":[],"text":"Count: one two three four five six seven eight","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
      string: '{"id":"resp_5f795586-ca36-4dec-85d0-f0c43cd2fe16","created_at":1798613425.286572,"model":"hf","object":"response","output":[{"id":"msg_5f795586-ca36-4dec-85d0-f0c43cd2fe16","content":[{"annotations":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":356}}'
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
      string: '{"id":"resp_78a98831-d496-4d5f-a32e-205ea872eb94","created_at":1798613425.373474,"model":"hf","object":"response","output":[{"id":"msg_78a98831-d496-4d5f-a32e-205ea872eb94","content":[{"annotations":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":18,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":356}}'
...
