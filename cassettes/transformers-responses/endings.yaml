# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T06:50:05Z', release: 4}
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T05:18:40Z', release: 4}
  exchanges: 36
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
      recording: 1
      way: scripted
      stops: []
      misfit: no-such-end
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 1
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
    tag-start-at-limit whole 0 tag-start:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"tag-start-at-limit","emits":[{"bytes":"41"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"max_tokens":2,"echo":false}'}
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
    text-tag-start-at-limit whole 0 tag-start:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: text-tag-start-at-limit whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"text-tag-start-at-limit","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"2043"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"max_tokens":4,"echo":false}'}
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
      string: '{"id":"resp_c900ab7b-c710-4b4d-ab88-e86bd6d48fcc","created_at":1798613425.7907622,"model":"hf","object":"response","output":[{"id":"msg_c900ab7b-c710-4b4d-ab88-e86bd6d48fcc","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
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
      string: '{"id":"resp_f58d5114-01aa-458d-b96c-5af1c2df7c80","created_at":1798613425.8334074,"model":"hf","object":"response","output":[{"id":"msg_f58d5114-01aa-458d-b96c-5af1c2df7c80","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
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
        data: {"response":{"id":"resp_d1a89c7b-2d1a-485a-b430-f55c8764ee32","created_at":1798613425.849858,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_d1a89c7b-2d1a-485a-b430-f55c8764ee32","created_at":1798613425.849858,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","logprobs":[],"output_index":0,"sequence_number":6,"text":"a b","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","output_index":0,"part":{"annotations":[],"text":"a b","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_d1a89c7b-2d1a-485a-b430-f55c8764ee32","created_at":1798613425.849858,"model":"hf","object":"response","output":[{"id":"msg_d1a89c7b-2d1a-485a-b430-f55c8764ee32","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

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
        data: {"response":{"id":"resp_3569aa0a-070b-4ede-b41e-d554a2127394","created_at":1798613425.8828423,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_3569aa0a-070b-4ede-b41e-d554a2127394","created_at":1798613425.8828423,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","logprobs":[],"output_index":0,"sequence_number":6,"text":"a b","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","output_index":0,"part":{"annotations":[],"text":"a b","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_3569aa0a-070b-4ede-b41e-d554a2127394","created_at":1798613425.8828423,"model":"hf","object":"response","output":[{"id":"msg_3569aa0a-070b-4ede-b41e-d554a2127394","content":[{"annotations":[],"text":"a b","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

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
      string: '{"id":"resp_85710058-d337-452c-b786-37c0e4f430c6","created_at":1798613425.9968789,"model":"hf","object":"response","output":[{"id":"msg_85710058-d337-452c-b786-37c0e4f430c6","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}}'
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
      string: '{"id":"resp_5e430764-e0a1-42d2-9331-44f7e2020869","created_at":1798613426.1016066,"model":"hf","object":"response","output":[{"id":"msg_5e430764-e0a1-42d2-9331-44f7e2020869","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}}'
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
        data: {"response":{"id":"resp_3f6737e2-309f-4dab-8a99-111ec0888145","created_at":1798613426.1121354,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_3f6737e2-309f-4dab-8a99-111ec0888145","created_at":1798613426.1121354,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"one","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","logprobs":[],"output_index":0,"sequence_number":11,"text":"one two one two one two one","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","output_index":0,"part":{"annotations":[],"text":"one two one two one two one","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_3f6737e2-309f-4dab-8a99-111ec0888145","created_at":1798613426.1121354,"model":"hf","object":"response","output":[{"id":"msg_3f6737e2-309f-4dab-8a99-111ec0888145","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}},"sequence_number":14,"type":"response.completed"}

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
        data: {"response":{"id":"resp_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","created_at":1798613426.2299168,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","created_at":1798613426.2299168,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"one","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" one","item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","logprobs":[],"output_index":0,"sequence_number":11,"text":"one two one two one two one","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","output_index":0,"part":{"annotations":[],"text":"one two one two one two one","type":"output_text"},"sequence_number":12,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","created_at":1798613426.2299168,"model":"hf","object":"response","output":[{"id":"msg_0b4b1421-76ff-4689-b5c5-5f0e9a9b04fc","content":[{"annotations":[],"text":"one two one two one two one","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":346}},"sequence_number":14,"type":"response.completed"}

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
      string: '{"id":"resp_49157a52-5053-4e37-8ad6-c54c89411189","created_at":1798613426.4703002,"model":"hf","object":"response","output":[{"id":"msg_49157a52-5053-4e37-8ad6-c54c89411189","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":654,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":669}}'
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
        data: {"response":{"id":"resp_24760967-22f3-43f6-89a2-8239049c813d","created_at":1798613426.489347,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_24760967-22f3-43f6-89a2-8239049c813d","created_at":1798613426.489347,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_24760967-22f3-43f6-89a2-8239049c813d","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<tool_call>","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\n{\"name\": \"","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"note","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\", \"arguments\": ","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"{\"text\": \"","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"one","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" two","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" three","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\"}","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"}","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"\n","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"</tool_call>","item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","logprobs":[],"output_index":0,"sequence_number":17,"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_24760967-22f3-43f6-89a2-8239049c813d","output_index":0,"part":{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"},"sequence_number":18,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_24760967-22f3-43f6-89a2-8239049c813d","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":19,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_24760967-22f3-43f6-89a2-8239049c813d","created_at":1798613426.489347,"model":"hf","object":"response","output":[{"id":"msg_24760967-22f3-43f6-89a2-8239049c813d","content":[{"annotations":[],"text":"<tool_call>\n{\"name\": \"note\", \"arguments\": {\"text\": \"one, two three\"}}\n</tool_call>","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":654,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":15,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":669}},"sequence_number":20,"type":"response.completed"}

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
      string: '{"id":"resp_1ad7a6c8-7653-4c38-8497-aa00b718ad4d","created_at":1798613426.7433205,"model":"hf","object":"response","output":[{"id":"msg_1ad7a6c8-7653-4c38-8497-aa00b718ad4d","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}}'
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
        data: {"response":{"id":"resp_61f92398-c383-4466-b8ad-66401238fe8e","created_at":1798613426.757933,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_61f92398-c383-4466-b8ad-66401238fe8e","created_at":1798613426.757933,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<think>","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"Let","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" me","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" see","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" now","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"</think>","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" there","item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","logprobs":[],"output_index":0,"sequence_number":12,"text":"<think>Let me see now</think>Hello there","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","output_index":0,"part":{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"},"sequence_number":13,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":14,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_61f92398-c383-4466-b8ad-66401238fe8e","created_at":1798613426.757933,"model":"hf","object":"response","output":[{"id":"msg_61f92398-c383-4466-b8ad-66401238fe8e","content":[{"annotations":[],"text":"<think>Let me see now</think>Hello there","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":347}},"sequence_number":15,"type":"response.completed"}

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
      string: '{"id":"resp_d340e824-7246-4175-9558-cd7ac38fa107","created_at":1798613426.9614537,"model":"hf","object":"response","output":[{"id":"msg_d340e824-7246-4175-9558-cd7ac38fa107","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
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
      string: '{"id":"resp_79d4ebc8-3397-46b2-80a5-8d1d12594a86","created_at":1798613427.0113585,"model":"hf","object":"response","output":[{"id":"msg_79d4ebc8-3397-46b2-80a5-8d1d12594a86","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}}'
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
        data: {"response":{"id":"resp_4417a791-0d90-4042-86f5-fd7656b2cf27","created_at":1798613427.0343235,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_4417a791-0d90-4042-86f5-fd7656b2cf27","created_at":1798613427.0343235,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"t","item_id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","logprobs":[],"output_index":0,"sequence_number":6,"text":"<t","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","output_index":0,"part":{"annotations":[],"text":"<t","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_4417a791-0d90-4042-86f5-fd7656b2cf27","created_at":1798613427.0343235,"model":"hf","object":"response","output":[{"id":"msg_4417a791-0d90-4042-86f5-fd7656b2cf27","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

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
        data: {"response":{"id":"resp_5d0346dd-4bfb-4708-9259-419504eda3fb","created_at":1798613427.1373167,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_5d0346dd-4bfb-4708-9259-419504eda3fb","created_at":1798613427.1373167,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"t","item_id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","logprobs":[],"output_index":0,"sequence_number":6,"text":"<t","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","output_index":0,"part":{"annotations":[],"text":"<t","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_5d0346dd-4bfb-4708-9259-419504eda3fb","created_at":1798613427.1373167,"model":"hf","object":"response","output":[{"id":"msg_5d0346dd-4bfb-4708-9259-419504eda3fb","content":[{"annotations":[],"text":"<t","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":341}},"sequence_number":9,"type":"response.completed"}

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
      string: '{"id":"resp_a232f048-0991-4b00-8a09-cef6154c0359","created_at":1798613427.337364,"model":"hf","object":"response","output":[{"id":"msg_a232f048-0991-4b00-8a09-cef6154c0359","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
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
      string: '{"id":"resp_a95282e6-b703-4fbc-8954-1550ccbd2b2e","created_at":1798613427.4375906,"model":"hf","object":"response","output":[{"id":"msg_a95282e6-b703-4fbc-8954-1550ccbd2b2e","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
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
        data: {"response":{"id":"resp_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","created_at":1798613427.4449406,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","created_at":1798613427.4449406,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","logprobs":[],"output_index":0,"sequence_number":7,"text":"a b <","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","output_index":0,"part":{"annotations":[],"text":"a b <","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","created_at":1798613427.4449406,"model":"hf","object":"response","output":[{"id":"msg_4eec6b45-d5c5-41e0-80d4-ddd9576822a0","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":10,"type":"response.completed"}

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
        data: {"response":{"id":"resp_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","created_at":1798613427.5661488,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","created_at":1798613427.5661488,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","logprobs":[],"output_index":0,"sequence_number":7,"text":"a b <","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","output_index":0,"part":{"annotations":[],"text":"a b <","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","created_at":1798613427.5661488,"model":"hf","object":"response","output":[{"id":"msg_20a8a5f9-41ff-49d5-a0d5-263c1a026a79","content":[{"annotations":[],"text":"a b <","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":10,"type":"response.completed"}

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
      string: '{"id":"resp_723f114c-bf6f-4d7d-a612-83ae2026965f","created_at":1798613427.7183795,"model":"hf","object":"response","output":[{"id":"msg_723f114c-bf6f-4d7d-a612-83ae2026965f","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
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
      string: '{"id":"resp_b7543973-eca6-49dc-8912-8b93bc437a7f","created_at":1798613427.7814124,"model":"hf","object":"response","output":[{"id":"msg_b7543973-eca6-49dc-8912-8b93bc437a7f","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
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
      string: '{"id":"resp_896ce7be-c237-47bd-8f35-5c2d7c5bc783","created_at":1798613428.7941923,"model":"hf","object":"response","output":[{"id":"msg_896ce7be-c237-47bd-8f35-5c2d7c5bc783","content":[{"annotations":[],"text":"<this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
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
      string: '{"id":"resp_fa3082e1-f618-4ade-afae-3444278567fa","created_at":1798613428.8602018,"model":"hf","object":"response","output":[{"id":"msg_fa3082e1-f618-4ade-afae-3444278567fa","content":[{"annotations":[],"text":"<this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_27a252c4-29d4-4f5d-b04e-094d5288a9b6","created_at":1798613428.9094057,"model":"hf","object":"response","output":[{"id":"msg_27a252c4-29d4-4f5d-b04e-094d5288a9b6","content":[{"annotations":[],"text":"Athi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_f30e5359-c94f-4095-83a0-b601a19cf641","created_at":1798613428.964552,"model":"hf","object":"response","output":[{"id":"msg_f30e5359-c94f-4095-83a0-b601a19cf641","content":[{"annotations":[],"text":"Athi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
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
        data: {"response":{"id":"resp_f324b608-aedf-4681-be4e-ae34c4c3b33c","created_at":1798613427.7971601,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_f324b608-aedf-4681-be4e-ae34c4c3b33c","created_at":1798613427.7971601,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","logprobs":[],"output_index":0,"sequence_number":6,"text":"<thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","output_index":0,"part":{"annotations":[],"text":"<thi","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_f324b608-aedf-4681-be4e-ae34c4c3b33c","created_at":1798613427.7971601,"model":"hf","object":"response","output":[{"id":"msg_f324b608-aedf-4681-be4e-ae34c4c3b33c","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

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
        data: {"response":{"id":"resp_26e426ba-50c2-49a0-8198-6d14d4cda807","created_at":1798613427.8677247,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_26e426ba-50c2-49a0-8198-6d14d4cda807","created_at":1798613427.8677247,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"<","item_id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","logprobs":[],"output_index":0,"sequence_number":6,"text":"<thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","output_index":0,"part":{"annotations":[],"text":"<thi","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_26e426ba-50c2-49a0-8198-6d14d4cda807","created_at":1798613427.8677247,"model":"hf","object":"response","output":[{"id":"msg_26e426ba-50c2-49a0-8198-6d14d4cda807","content":[{"annotations":[],"text":"<thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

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
      string: '{"id":"resp_fac89a14-a98f-40a5-a1c4-7f98150149ff","created_at":1798613427.996998,"model":"hf","object":"response","output":[{"id":"msg_fac89a14-a98f-40a5-a1c4-7f98150149ff","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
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
      string: '{"id":"resp_7cbec520-00a0-437a-9234-3bf514f016a2","created_at":1798613428.063362,"model":"hf","object":"response","output":[{"id":"msg_7cbec520-00a0-437a-9234-3bf514f016a2","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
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
      string: '{"id":"resp_5f9c9d48-2184-4ff0-8967-da4006a2865f","created_at":1798613429.0570288,"model":"hf","object":"response","output":[{"id":"msg_5f9c9d48-2184-4ff0-8967-da4006a2865f","content":[{"annotations":[],"text":"a b <this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":345}}'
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
      string: '{"id":"resp_c5d663d2-11fc-49d2-8c0d-fbe3db5a71bc","created_at":1798613429.1584525,"model":"hf","object":"response","output":[{"id":"msg_c5d663d2-11fc-49d2-8c0d-fbe3db5a71bc","content":[{"annotations":[],"text":"a b <this is","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":345}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_c491f523-4c75-4905-aca4-c0b4773c341f","created_at":1798613429.2279499,"model":"hf","object":"response","output":[{"id":"msg_c491f523-4c75-4905-aca4-c0b4773c341f","content":[{"annotations":[],"text":"a b Cthi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_58431f3b-ae94-43b0-a2b2-a0f481be8f64","created_at":1798613429.295322,"model":"hf","object":"response","output":[{"id":"msg_58431f3b-ae94-43b0-a2b2-a0f481be8f64","content":[{"annotations":[],"text":"a b Cthi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}}'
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
        data: {"response":{"id":"resp_74544725-fe61-4318-84e3-c46113975595","created_at":1798613428.0739748,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_74544725-fe61-4318-84e3-c46113975595","created_at":1798613428.0739748,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_74544725-fe61-4318-84e3-c46113975595","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_74544725-fe61-4318-84e3-c46113975595","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_74544725-fe61-4318-84e3-c46113975595","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_74544725-fe61-4318-84e3-c46113975595","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_74544725-fe61-4318-84e3-c46113975595","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_74544725-fe61-4318-84e3-c46113975595","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_74544725-fe61-4318-84e3-c46113975595","logprobs":[],"output_index":0,"sequence_number":8,"text":"a b <thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_74544725-fe61-4318-84e3-c46113975595","output_index":0,"part":{"annotations":[],"text":"a b <thi","type":"output_text"},"sequence_number":9,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_74544725-fe61-4318-84e3-c46113975595","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_74544725-fe61-4318-84e3-c46113975595","created_at":1798613428.0739748,"model":"hf","object":"response","output":[{"id":"msg_74544725-fe61-4318-84e3-c46113975595","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":11,"type":"response.completed"}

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
        data: {"response":{"id":"resp_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","created_at":1798613428.1451087,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","created_at":1798613428.1451087,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"a","item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" b","item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" <","item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"thi","item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","logprobs":[],"output_index":0,"sequence_number":8,"text":"a b <thi","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","output_index":0,"part":{"annotations":[],"text":"a b <thi","type":"output_text"},"sequence_number":9,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","created_at":1798613428.1451087,"model":"hf","object":"response","output":[{"id":"msg_d3fbfa9f-d7d7-4f25-b14b-4384f0ab17d9","content":[{"annotations":[],"text":"a b <thi","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":342}},"sequence_number":11,"type":"response.completed"}

...
