# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T05:18:22Z', release: 4}
  exchanges: 48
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
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 2}
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 3}
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 4}
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 5}
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      backing: {marker-leaked: 1, wrong-finish: 6}
    limit-in-call-opening whole 0 at-limit:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-call-opening whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-call-opening","calls":["one",","," two"," three"]}'}
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 8}
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 7}
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 9}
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
      backing: {wrong-finish: 10}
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
      backing: {wrong-finish: 11, held-text-lost: 1}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 12}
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
      backing: {wrong-finish: 13}
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607903,"created_at":1798607903,"id":"resp_f2SU9yuRVaXtSplwfCPB31VsYlOHPecG","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"id":"msg_klLNaQIke2pnBmwmfvpuT2b4kyxZlki2","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607903,"created_at":1798607903,"id":"resp_baj3w7bbmLDeQUH92XM8j9Eo30IYO7Rf","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"id":"msg_LeuzwdyttoJVaLM79Ci1FQ6h1askX480","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":20}}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smccccccccccccccccccccccccccccccccccccccccccccccitccccccccccccccccccccccccccccccccccccccccccccccacrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw3333333333333333333333333333333333333333333333ffrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_7NcHkVSjBrcdWJnE0gOz6a5AJBxTiMPv","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7NcHkVSjBrcdWJnE0gOz6a5AJBxTiMPv","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","delta":" b"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","text":"a b"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7NcHkVSjBrcdWJnE0gOz6a5AJBxTiMPv","object":"response","created_at":1798607903,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_RIdcwGJYHYbBbtYOjs4HFBJcpp1RICNm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smcznz3tccccccccccccccccccccccccccccccccccccccccitcylymqccccccccccccccccccccccccccccccccccccccccacrrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjw33p3mc3333333333333333333333333333333333333333ffracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_swF0dXc5ixs0FW5LslatLSx3uJ41wYsm","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_swF0dXc5ixs0FW5LslatLSx3uJ41wYsm","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","delta":" b"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","text":"a b"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_swF0dXc5ixs0FW5LslatLSx3uJ41wYsm","object":"response","created_at":1798607903,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_dbCd5kwRQLKtkfvDyG36E5t3C1GaOJBe","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607903,"created_at":1798607903,"id":"resp_aDI5guoysBZcHut5QXWaC0hN9IU5YYBu","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"id":"msg_brEOek2LNuC9NtzAOsOhB5Et6M50Lmop","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607903,"created_at":1798607903,"id":"resp_vUZIuPAi2IBkicxonKioVlN0wC5HMggq","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"id":"msg_ci4hGNXFSi71ngNpYM7zuHTwTx95bF72","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":25}}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "nwrwrwrccccccccccccccccccccccccccccccccccccccccc5c3c3c3cccccccccccccccccccccccccccccccccccccccccqeoeoeorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd333333333333333333333333333333333333333333v5v5v5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_TXpYKGGSUFS7FeCE5pcCRVTAM2JJCOQ6","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_TXpYKGGSUFS7FeCE5pcCRVTAM2JJCOQ6","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":"one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","delta":" one"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","text":"one two one two one two one"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_TXpYKGGSUFS7FeCE5pcCRVTAM2JJCOQ6","object":"response","created_at":1798607903,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_IehSZzT1HOyfL855pR8w9VirK9vHiF1n","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "nwrwrwrcwrwdk5cccccccccccccccccccccccccccccccccc5c3c3c3cc3cl3zccccccccccccccccccccccccccccccccccqeoeoeoreoeqkbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfswswswbswst7ibbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmdmdmd3mdmgo433333333333333333333333333333333333v5v5v5rv5vjyvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_p9ZRHKfImVvz4IQwp8FsrF4UkGEoA6FA","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_p9ZRHKfImVvz4IQwp8FsrF4UkGEoA6FA","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":"one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","delta":" one"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","text":"one two one two one two one"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_p9ZRHKfImVvz4IQwp8FsrF4UkGEoA6FA","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_aBWwWiyK2apHpVWjYpUgWhes4aBr6t6C","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-call-opening whole 0 at-limit, limit-in-argument whole, limit-in-call-closing whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_cQV57bhJRswtIwEQOPM03kxMBcxpRxam","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_joNX8NO5UDgn6Faoj3AErI8Acozu6Wjn","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":12}}}'
- stopcheck:
    cells: [end-after-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhcznz3tccccccccccccccccccccccccccccnyilqt5wcl5vyscylymqccccccccccccccccccccccccccccgr7zenqaeqrnr5rrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y33p3mc3333333333333333333333333333jaewz63ivjdiabracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_jjATrqT3hd17OagtjladyQgf4gOXUAgH","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_pIbHjTG4fJe0ODSX62bb8k8wK4P4vELr","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_LkSSsBOc7xhD3EXExjIXB2NVhcm2NsG2","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_LkSSsBOc7xhD3EXExjIXB2NVhcm2NsG2","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_LkSSsBOc7xhD3EXExjIXB2NVhcm2NsG2","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_KFrsRrKFb1IGzFKB9dqXql6rgqjBX4gC","name":"note"}],"usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}}

- stopcheck:
    cells: [end-after-call stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhcznz3tccccccccccccccccccccccccccccnyilqt5wcl5vyscylymqccccccccccccccccccccccccccccgr7zenqaeqrnr5rrgru7rrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5buruqxbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y33p3mc3333333333333333333333333333jaewz63ivjdiabracawmrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_A7KCvycWQbPJO8CLFW11Qr9ckQK8Dht3","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_A7KCvycWQbPJO8CLFW11Qr9ckQK8Dht3","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_A7KCvycWQbPJO8CLFW11Qr9ckQK8Dht3","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_hnZlS3mFWqVzdnsirLMuzWDFGKJAKHAI","name":"note"}],"usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}}

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-after-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_EGDeFe3VDZa9YOfkYkpkxccnaFNfBHjE","model":"scripted.gguf","object":"response","output":[{"id":"rs_9srSRA7jXlqu0p6qXtVJEGGGRkL0fwnU","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"id":"msg_2PW53zQEeDbmpek5DobiXBuzlwdrtpnC","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [limit-in-first-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 1, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_AbDvNx7poxkfLmpSy6ldfwfBDvwarIqu","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<think>"}],"id":"msg_njqwA1LHSnseUS71hWuTOynlDanreMkK","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":1,"total_tokens":339,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-in-first-marker whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_QTWyvh8guzOznrgaGCiKr1y1CENsw2wD","model":"scripted.gguf","object":"response","output":[{"id":"rs_1gtIfCqhlglUESzamudOXi87NUTtKrwR","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"id":"msg_MYlELIzwrHOApmHUm7w8aZ8OsfPnlMp3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_pPwn6n5Fn5iByC6y1ZEIu7ZSn9H3ZdKU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_pPwn6n5Fn5iByC6y1ZEIu7ZSn9H3ZdKU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" see","item_id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" now","item_id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","delta":" there"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","text":"Hello there"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_pPwn6n5Fn5iByC6y1ZEIu7ZSn9H3ZdKU","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_CIApb4xevcFjhV4jIskF4NsQx4Xdu9vl","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_uYlQQohWal2LBv9TX7zhQNuvDbDu7wwf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-in-first-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 1, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_OIWsYMRtOSG4vKJfSQzoFmvWC6pXTXiC","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_OIWsYMRtOSG4vKJfSQzoFmvWC6pXTXiC","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_OIWsYMRtOSG4vKJfSQzoFmvWC6pXTXiC","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":1,"total_tokens":339,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 3, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_MyV3YYxZb2ibVf3N9GQk75h8BqlwiVZT","model":"scripted.gguf","object":"response","output":[{"id":"rs_eni0cNwZZIBcFpnkWadPnK6g8P5vpAPu","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 3, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_W59mGp3cWQgQkYTpPuNTI1sOwZfaclC1","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_W59mGp3cWQgQkYTpPuNTI1sOwZfaclC1","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_MCenk6k6TvzidqDE5xCN0NrYWDGCz8Ds","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_MCenk6k6TvzidqDE5xCN0NrYWDGCz8Ds"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_MCenk6k6TvzidqDE5xCN0NrYWDGCz8Ds"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_MCenk6k6TvzidqDE5xCN0NrYWDGCz8Ds","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_W59mGp3cWQgQkYTpPuNTI1sOwZfaclC1","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_MCenk6k6TvzidqDE5xCN0NrYWDGCz8Ds","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 6, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_hFdqCiAb0xjtVRDvI2MmN8XC09DNH8Wt","model":"scripted.gguf","object":"response","output":[{"id":"rs_e0K1Pxr6NjpCV0Nh4w5YhFJmMUiTYX77","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":6,"total_tokens":344,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "xu6xkjtkcccccccccccccccccccccccccccccccccccccccc56h62snpccccccccccccccccccccccccccccccccccccccccgizltvd6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfp62nv7cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbtuwckvf733333333333333333333333333333333333333336ui7hdmorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 6, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_5BumPlgqH4doGofp9eTLyKoiOtR8rtgF","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_5BumPlgqH4doGofp9eTLyKoiOtR8rtgF","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" see","item_id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" now","item_id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_5BumPlgqH4doGofp9eTLyKoiOtR8rtgF","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_aewzOBBB228MUQRh1ejRyzZ9COH0uokF","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":338,"output_tokens":6,"total_tokens":344,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 3, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_Rtz2GDENYCMBbM9Bmo33h2nmMAgOwNAL","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \""}],"id":"msg_UU0H3NcuPuBIwnH9O7itxaMcQuak2X9k","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":3,"total_tokens":657,"input_tokens_details":{"cached_tokens":348}}}'
- stopcheck:
    cells: [limit-in-call-opening whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_aWghtsW4pAbB73ue6cguewBLumM0j0ie","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_co6mxWdcdoUSjdALUBzagUJN1lihbHgm","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":653}}}'
- stopcheck:
    cells: [limit-in-call-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 3, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_igVsp6us9PWXNV4DiOJLKlVAz67ldb29","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_igVsp6us9PWXNV4DiOJLKlVAz67ldb29","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_igVsp6us9PWXNV4DiOJLKlVAz67ldb29","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":654,"output_tokens":3,"total_tokens":657,"input_tokens_details":{"cached_tokens":653}}}}

- stopcheck:
    cells: [limit-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 8, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_gQN7aDD38xoBGkzZEFILOrYSQLjQqdSP","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_nwEltcJBTyxtdOipBnrWigLA1K3RfQ6d","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":8,"total_tokens":662,"input_tokens_details":{"cached_tokens":12}}}'
- stopcheck:
    cells: [limit-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 8, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_zf09AF6BFXWrWsMRpIzB7MWp91metl5q","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_zf09AF6BFXWrWsMRpIzB7MWp91metl5q","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_zf09AF6BFXWrWsMRpIzB7MWp91metl5q","object":"response","created_at":1798607904,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_8kr7cxOin4BE6YXWa8lxcgpRHfmlx7uj","name":"note"}],"usage":{"input_tokens":654,"output_tokens":8,"total_tokens":662,"input_tokens_details":{"cached_tokens":653}}}}

- stopcheck:
    cells: [limit-in-call-closing whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 12, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_ff5YNYKiYZMv2SCeLqM18zerwNjWne6H","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_7jQRzhAXhWNaojcvXINey6O0wYLUe75s","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":12,"total_tokens":666,"input_tokens_details":{"cached_tokens":653}}}'
- stopcheck:
    cells: [limit-in-call-closing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "mzncnunewdqkzhccccccccccccccccccccccccccccccccccnyilqt5wcl5vysccccccccccccccccccccccccccccccccccgr7zenqaeqrnr5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrauwifcfkstvwu5bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbi3m372jdmg7q3y3333333333333333333333333333333333jaewz63ivjdiabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 12, "temperature": 0, "tools": [{"type": "function", "name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}], "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_4DHKFhgXIXA4YhYpgsbXxwLOIYEjDaMD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4DHKFhgXIXA4YhYpgsbXxwLOIYEjDaMD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_4DHKFhgXIXA4YhYpgsbXxwLOIYEjDaMD","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_oOswKV5dNULvHht2bKW5KFewDscH3jSq","name":"note"}],"usage":{"input_tokens":654,"output_tokens":12,"total_tokens":666,"input_tokens_details":{"cached_tokens":653}}}}

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607904,"created_at":1798607904,"id":"resp_6Knm4LuxDpjz1scGHGgUvJVNSMlKEOe9","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"id":"msg_GkiFhsVYFcHW8c0e05qeagpbbQXz5L9C","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":12}}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_9a0Mz65D7UYtj7cD9b5W94M7G55f6ghV","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"id":"msg_XJHn9gTK4eEhVjyaXazXb8vVICnDRBlJ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_J4h9ZxRb01g9kCEyZuSAnqI3y6tpD3nX","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_J4h9ZxRb01g9kCEyZuSAnqI3y6tpD3nX","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_J4h9ZxRb01g9kCEyZuSAnqI3y6tpD3nX","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_lAtPIMrG6ntyOgCy7jkI25hQItyQAvme","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_lAtPIMrG6ntyOgCy7jkI25hQItyQAvme","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_lAtPIMrG6ntyOgCy7jkI25hQItyQAvme","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_LvCv99Ao381eLGVnkZTdk7VmQSwEpVkG","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"id":"msg_AlEaozsJAbg68SEdIQVRGYocIbcYyDF9","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":12}}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_eNb8mSeRHy3E7A1CkpkrExYf4u20twOy","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"id":"msg_KoMj3h9gb4rn3tcWiEIdKlT8Us91Ydj0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_rJETkpYZ5vC6Apztucl5e1jV7jpq42i6","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_rJETkpYZ5vC6Apztucl5e1jV7jpq42i6","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","delta":" <"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","text":"a b <"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_rJETkpYZ5vC6Apztucl5e1jV7jpq42i6","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_CvJDoUpt4U3j4kLK7WzRJZLTaei4MVgl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_j9ZQBSAq0cx3a30671T6B3KhAbgCnh3a","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_j9ZQBSAq0cx3a30671T6B3KhAbgCnh3a","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","delta":" <"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","text":"a b <"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_j9ZQBSAq0cx3a30671T6B3KhAbgCnh3a","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_x6DRoSWi5z6aHleuGDafpIV3f1LyRoJ0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_xk73l1GioDGCycy9IHASOzDx3wBAr5qb","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<thi"}],"id":"msg_efQ7HWpyraIDEUqVEsQZeCVCXRK1opGF","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":18}}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_442KErsc3X950fe1UxK9mTO1S8fikssZ","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<thi"}],"id":"msg_QwAsrTPRAgVyeRd0zsSuTCwTmwGhjOy5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_Y71AzGLdv8hAbfwG4cQKiMz69QkTW804","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"id":"msg_q8oZp7shSUHvtCEpLmXKGse6yXXQ6yR3","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_YEif7OSmKIyA7Baxr9VvZbujkBsi7LFV","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"id":"msg_Sbptqv7zlioNHK8LAPEVHFkKDLgTUgtv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_vLLdkqSwAX9FvWLWlJKgiGDjnPWEdmEm","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_vLLdkqSwAX9FvWLWlJKgiGDjnPWEdmEm","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_vLLdkqSwAX9FvWLWlJKgiGDjnPWEdmEm","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_SbKilu8bMbr3UMcvIGPSiU8twBnMrEmk","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_SbKilu8bMbr3UMcvIGPSiU8twBnMrEmk","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_SbKilu8bMbr3UMcvIGPSiU8twBnMrEmk","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_DOSXHYzIOAlxYiCAV55ta1YlDxCwSqsF","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"id":"msg_gpTfHzGqLf6YE4n9KKbsfKyAJk7V59Tn","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_xrkjPOgQc3T03h6YLKO8eldUmKrZQjkM","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"id":"msg_4PAmNtRHRbODgz1FRrUr645akwwXIpUp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_wO01q45su2SVQIgsDI20Trx9weBIFduy","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"id":"msg_oLaz5onQNwzW9dIE0e9DaBa4Xt2apAxm","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":7,"total_tokens":345,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607905,"created_at":1798607905,"id":"resp_KO2dvV1DnPWKbIKWh0z0J9VyhoEG3EKd","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"id":"msg_XAAlMHXyRcl4hpHQnkbgSY4zePxrlOd7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":7,"total_tokens":345,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_bo7A71lEgSGqt8fzh9X0h4P5UCYaoNPP","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_bo7A71lEgSGqt8fzh9X0h4P5UCYaoNPP","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","delta":" <"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","text":"a b <thi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_bo7A71lEgSGqt8fzh9X0h4P5UCYaoNPP","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_OpwbiOqsoboERA46Hz5CBSnOSPH6vIPG","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_iIG9ivW7oNnb1yMeHfElfdGuUoCOLK07","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_iIG9ivW7oNnb1yMeHfElfdGuUoCOLK07","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","delta":" <"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","text":"a b <thi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_iIG9ivW7oNnb1yMeHfElfdGuUoCOLK07","object":"response","created_at":1798607905,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_6T5ARvLl4aUhT3B1mURDZIeOaA0Ciqjn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

...
