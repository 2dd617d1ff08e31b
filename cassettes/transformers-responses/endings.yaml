# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T05:18:40Z', release: 4}
  exchanges: 32
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
    tag-start-at-limit whole 0 at-limit:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"tag-start-at-limit","emits":["<","thi","s"," is"],"echo":false}'}
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 2}
    text-tag-start-at-limit whole 0 at-limit:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: text-tag-start-at-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"text-tag-start-at-limit","emits":["a"," b"," <","thi","s"," is"],"echo":false}'}
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 3}
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_43e40d35-fee8-4cc2-bb79-4a6f1e2aa4d6","created_at":1798607959.0960245,"model":"hf","object":"response","output":[{"id":"msg_43e40d35-fee8-4cc2-bb79-4a6f1e2aa4d6","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_cceb5c87-91c6-417d-a329-599cb129317c","created_at":1798607959.188141,"model":"hf","object":"response","output":[{"id":"msg_cceb5c87-91c6-417d-a329-599cb129317c","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_9190e34c-5602-428c-b315-8109f56838f9","created_at":1798607959.2036884,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_9190e34c-5602-428c-b315-8109f56838f9","created_at":1798607959.2036884,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_9190e34c-5602-428c-b315-8109f56838f9","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_9190e34c-5602-428c-b315-8109f56838f9","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_9190e34c-5602-428c-b315-8109f56838f9","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_9190e34c-5602-428c-b315-8109f56838f9","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_9190e34c-5602-428c-b315-8109f56838f9","logprobs":[],"output_index":0,"sequence_number":6,"text":"a b","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_9190e34c-5602-428c-b315-8109f56838f9","output_index":0,"part":{"annotations":[],"text":"a b","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_9190e34c-5602-428c-b315-8109f56838f9","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_9190e34c-5602-428c-b315-8109f56838f9","created_at":1798607959.2036884,"model":"hf","object":"response","output":[{"id":"msg_9190e34c-5602-428c-b315-8109f56838f9","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_8183cb0e-ab48-4aa6-b743-52a102fdb831","created_at":1798607959.3088424,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_8183cb0e-ab48-4aa6-b743-52a102fdb831","created_at":1798607959.3088424,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","logprobs":[],"output_index":0,"sequence_number":6,"text":"a b","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","output_index":0,"part":{"annotations":[],"text":"a b","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_8183cb0e-ab48-4aa6-b743-52a102fdb831","created_at":1798607959.3088424,"model":"hf","object":"response","output":[{"id":"msg_8183cb0e-ab48-4aa6-b743-52a102fdb831","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_80d7d610-a618-43aa-a336-478a1ba6f1a5","created_at":1798607959.5159793,"model":"hf","object":"response","output":[{"id":"msg_80d7d610-a618-43aa-a336-478a1ba6f1a5","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_51a80cb8-22b7-45d7-bf35-5dc551e37b45","created_at":1798607959.6384196,"model":"hf","object":"response","output":[{"id":"msg_51a80cb8-22b7-45d7-bf35-5dc551e37b45","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_61f00d08-4d83-4c79-9752-a0d4774c12da","created_at":1798607959.6497312,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_61f00d08-4d83-4c79-9752-a0d4774c12da","created_at":1798607959.6497312,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"one","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","logprobs":[],"output_index":0,"sequence_number":11,"text":"one two one two one two one","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","output_index":0,"part":{"annotations":[],"text":"one two one two one two one","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_61f00d08-4d83-4c79-9752-a0d4774c12da","created_at":1798607959.6497312,"model":"hf","object":"response","output":[{"id":"msg_61f00d08-4d83-4c79-9752-a0d4774c12da","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}},"sequence_number":14,"type":"response.completed"}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_4fe75591-37d4-4d0e-92bd-b8d2129c2928","created_at":1798607959.8233926,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_4fe75591-37d4-4d0e-92bd-b8d2129c2928","created_at":1798607959.8233926,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"one","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","logprobs":[],"output_index":0,"sequence_number":11,"text":"one two one two one two one","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","output_index":0,"part":{"annotations":[],"text":"one two one two one two one","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_4fe75591-37d4-4d0e-92bd-b8d2129c2928","created_at":1798607959.8233926,"model":"hf","object":"response","output":[{"id":"msg_4fe75591-37d4-4d0e-92bd-b8d2129c2928","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}},"sequence_number":14,"type":"response.completed"}

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_d0d669f3-5cc9-42ac-b271-987125610d2e","created_at":1798607960.1640604,"model":"hf","object":"response","output":[{"id":"msg_d0d669f3-5cc9-42ac-b271-987125610d2e","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":654,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":669}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_9061fca9-276f-43eb-b4dc-ca4590ed3344","created_at":1798607960.1816826,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_9061fca9-276f-43eb-b4dc-ca4590ed3344","created_at":1798607960.1816826,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<tool_call>","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\n","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"{\"name\": \"","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"note","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\", \"arguments\": ","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"{\"text\": \"","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"one","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\"}","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"}","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\n","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"</tool_call>","item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","logprobs":[],"output_index":0,"sequence_number":18,"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","output_index":0,"part":{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"},"sequence_number":19,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":20,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_9061fca9-276f-43eb-b4dc-ca4590ed3344","created_at":1798607960.1816826,"model":"hf","object":"response","output":[{"id":"msg_9061fca9-276f-43eb-b4dc-ca4590ed3344","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":654,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":669}},"sequence_number":21,"type":"response.completed"}

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-reasoning whole, limit-after-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_5274c1d7-0dfd-440d-bc56-907b4b55b897","created_at":1798607960.6082406,"model":"hf","object":"response","output":[{"id":"msg_5274c1d7-0dfd-440d-bc56-907b4b55b897","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","created_at":1798607960.6236248,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","created_at":1798607960.6236248,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<think>","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"Let","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" me","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" see","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" now","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"</think>","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" there","item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","logprobs":[],"output_index":0,"sequence_number":12,"text":"<think>Let me see now</think>Hello there","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","output_index":0,"part":{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","created_at":1798607960.6236248,"model":"hf","object":"response","output":[{"id":"msg_8907f35d-dead-4bd8-9fbc-ceb9bd5ba88d","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":15,"type":"response.completed"}

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_745d162d-7dbf-4e98-8855-65b1cbb8eae2","created_at":1798607960.9239671,"model":"hf","object":"response","output":[{"id":"msg_745d162d-7dbf-4e98-8855-65b1cbb8eae2","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_81c35f04-16c6-4ebd-9cce-483fa88b57a8","created_at":1798607961.021987,"model":"hf","object":"response","output":[{"id":"msg_81c35f04-16c6-4ebd-9cce-483fa88b57a8","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_decd53f5-99ac-462d-b0c8-ef5f91b9759b","created_at":1798607961.0306425,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_decd53f5-99ac-462d-b0c8-ef5f91b9759b","created_at":1798607961.0306425,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"t","item_id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","logprobs":[],"output_index":0,"sequence_number":6,"text":"<t","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","output_index":0,"part":{"annotations":[],"text":"<t","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_decd53f5-99ac-462d-b0c8-ef5f91b9759b","created_at":1798607961.0306425,"model":"hf","object":"response","output":[{"id":"msg_decd53f5-99ac-462d-b0c8-ef5f91b9759b","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","created_at":1798607961.1359584,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","created_at":1798607961.1359584,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"t","item_id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","logprobs":[],"output_index":0,"sequence_number":6,"text":"<t","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","output_index":0,"part":{"annotations":[],"text":"<t","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","created_at":1798607961.1359584,"model":"hf","object":"response","output":[{"id":"msg_b65b7a80-755e-4cda-a2e9-a2c07f0dfc6a","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_ad764e51-852c-48b6-a7e2-ac4f8007354d","created_at":1798607961.3280234,"model":"hf","object":"response","output":[{"id":"msg_ad764e51-852c-48b6-a7e2-ac4f8007354d","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_b609df10-c1de-4271-85cb-acacb9decc9b","created_at":1798607961.4080079,"model":"hf","object":"response","output":[{"id":"msg_b609df10-c1de-4271-85cb-acacb9decc9b","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_0bffe186-d4bc-43de-b93c-e29133c43e2e","created_at":1798607961.4285874,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_0bffe186-d4bc-43de-b93c-e29133c43e2e","created_at":1798607961.4285874,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","logprobs":[],"output_index":0,"sequence_number":7,"text":"a b <","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","output_index":0,"part":{"annotations":[],"text":"a b <","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_0bffe186-d4bc-43de-b93c-e29133c43e2e","created_at":1798607961.4285874,"model":"hf","object":"response","output":[{"id":"msg_0bffe186-d4bc-43de-b93c-e29133c43e2e","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":10,"type":"response.completed"}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_3d505f92-3599-423d-89c3-4992527699f2","created_at":1798607961.5114622,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_3d505f92-3599-423d-89c3-4992527699f2","created_at":1798607961.5114622,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_3d505f92-3599-423d-89c3-4992527699f2","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","logprobs":[],"output_index":0,"sequence_number":7,"text":"a b <","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_3d505f92-3599-423d-89c3-4992527699f2","output_index":0,"part":{"annotations":[],"text":"a b <","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_3d505f92-3599-423d-89c3-4992527699f2","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_3d505f92-3599-423d-89c3-4992527699f2","created_at":1798607961.5114622,"model":"hf","object":"response","output":[{"id":"msg_3d505f92-3599-423d-89c3-4992527699f2","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":10,"type":"response.completed"}

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_591cd18d-f42d-4a5f-9997-96b2d9b25439","created_at":1798607961.659544,"model":"hf","object":"response","output":[{"id":"msg_591cd18d-f42d-4a5f-9997-96b2d9b25439","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_ca911cb6-3744-4a74-8bd4-62cfb6c68495","created_at":1798607961.719116,"model":"hf","object":"response","output":[{"id":"msg_ca911cb6-3744-4a74-8bd4-62cfb6c68495","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_6717cb99-02c7-4058-a6aa-43b8c51c989c","created_at":1798607962.2746425,"model":"hf","object":"response","output":[{"id":"msg_6717cb99-02c7-4058-a6aa-43b8c51c989c","content":[{"annotations":[],"text":"<this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_09ef0fc5-3a40-4064-af25-443e4689ce81","created_at":1798607962.3661633,"model":"hf","object":"response","output":[{"id":"msg_09ef0fc5-3a40-4064-af25-443e4689ce81","content":[{"annotations":[],"text":"<this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_d4933da1-344b-4868-b6fc-fa4340856b22","created_at":1798607961.7323272,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_d4933da1-344b-4868-b6fc-fa4340856b22","created_at":1798607961.7323272,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","logprobs":[],"output_index":0,"sequence_number":6,"text":"<thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","output_index":0,"part":{"annotations":[],"text":"<thi","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_d4933da1-344b-4868-b6fc-fa4340856b22","created_at":1798607961.7323272,"model":"hf","object":"response","output":[{"id":"msg_d4933da1-344b-4868-b6fc-fa4340856b22","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_6a99f009-c962-4459-8669-241043b4976c","created_at":1798607961.8014421,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_6a99f009-c962-4459-8669-241043b4976c","created_at":1798607961.8014421,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_6a99f009-c962-4459-8669-241043b4976c","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_6a99f009-c962-4459-8669-241043b4976c","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_6a99f009-c962-4459-8669-241043b4976c","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_6a99f009-c962-4459-8669-241043b4976c","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_6a99f009-c962-4459-8669-241043b4976c","logprobs":[],"output_index":0,"sequence_number":6,"text":"<thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_6a99f009-c962-4459-8669-241043b4976c","output_index":0,"part":{"annotations":[],"text":"<thi","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_6a99f009-c962-4459-8669-241043b4976c","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_6a99f009-c962-4459-8669-241043b4976c","created_at":1798607961.8014421,"model":"hf","object":"response","output":[{"id":"msg_6a99f009-c962-4459-8669-241043b4976c","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_12fcf67a-6ff2-46da-9e16-4ef91b680c9e","created_at":1798607961.938564,"model":"hf","object":"response","output":[{"id":"msg_12fcf67a-6ff2-46da-9e16-4ef91b680c9e","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_71b66675-d723-441a-b6bb-7bb8a8c6caa3","created_at":1798607962.0276325,"model":"hf","object":"response","output":[{"id":"msg_71b66675-d723-441a-b6bb-7bb8a8c6caa3","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_fbf9bcac-b014-4ba2-bed2-4d7756af109b","created_at":1798607962.454748,"model":"hf","object":"response","output":[{"id":"msg_fbf9bcac-b014-4ba2-bed2-4d7756af109b","content":[{"annotations":[],"text":"a b <this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":345}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_d189b6d4-e470-4ee4-a051-2f65b820cec1","created_at":1798607962.5412455,"model":"hf","object":"response","output":[{"id":"msg_d189b6d4-e470-4ee4-a051-2f65b820cec1","content":[{"annotations":[],"text":"a b <this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":345}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_feb2be28-78e6-459e-8204-d12179878fbe","created_at":1798607962.0410814,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_feb2be28-78e6-459e-8204-d12179878fbe","created_at":1798607962.0410814,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","logprobs":[],"output_index":0,"sequence_number":8,"text":"a b <thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","output_index":0,"part":{"annotations":[],"text":"a b <thi","type":"output_text"},"sequence_number":9,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_feb2be28-78e6-459e-8204-d12179878fbe","created_at":1798607962.0410814,"model":"hf","object":"response","output":[{"id":"msg_feb2be28-78e6-459e-8204-d12179878fbe","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":11,"type":"response.completed"}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_42d285c2-9404-4826-8960-707d10d55def","created_at":1798607962.123441,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_42d285c2-9404-4826-8960-707d10d55def","created_at":1798607962.123441,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_42d285c2-9404-4826-8960-707d10d55def","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","logprobs":[],"output_index":0,"sequence_number":8,"text":"a b <thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_42d285c2-9404-4826-8960-707d10d55def","output_index":0,"part":{"annotations":[],"text":"a b <thi","type":"output_text"},"sequence_number":9,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_42d285c2-9404-4826-8960-707d10d55def","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_42d285c2-9404-4826-8960-707d10d55def","created_at":1798607962.123441,"model":"hf","object":"response","output":[{"id":"msg_42d285c2-9404-4826-8960-707d10d55def","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":11,"type":"response.completed"}

...
