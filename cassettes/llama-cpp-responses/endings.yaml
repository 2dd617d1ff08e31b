# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:49:37Z', release: 4}
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T05:18:22Z', release: 4}
  exchanges: 59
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
      known: [fail, '', marker-leaked, wrong-finish]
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
      known: [fail, '', wrong-finish]
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    limit-in-reasoning whole 0 at-limit:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-reasoning whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-reasoning","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', marker-leaked, wrong-finish]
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
      known: [fail, '', wrong-finish]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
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
      known: [fail, '', held-text-lost]
    tag-start-then-end stream 0 tag-start:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-then-end stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-end","emits":[{"bytes":"41"},{"bytes":"74"}],"echo":false}'}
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
      known: [fail, '', wrong-finish]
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
      known: [fail, '', held-text-lost, wrong-finish]
    tag-start-at-limit stream 0 at-limit:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"tag-start-at-limit","emits":["<","thi","s"," is"],"echo":false}'}
    tag-start-at-limit stream 0 tag-start:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: tag-start-at-limit stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-at-limit","emits":[{"bytes":"41"},{"bytes":"746869"},{"bytes":"73"},{"bytes":"206973"}],"max_tokens":2,"echo":false}'}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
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
      known: [fail, '', wrong-finish]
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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_cTYTjLBXUhkudeQjx413yA2SIqD4n0KV","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"id":"msg_fetSkQV3SWfWCeOIXy6YdnA4inkavGR9","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_nP4ASgCfJi1nr0CQgQ182t6FdApnO86Y","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"id":"msg_KZbnfTbcKzMr31cWUmQz1GlrCcfQWU0G","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":17}}}'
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
        data: {"type":"response.created","response":{"id":"resp_JzGlJFbQ0cnGnPRv1Zr8Fh9CSWBuO2CE","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JzGlJFbQ0cnGnPRv1Zr8Fh9CSWBuO2CE","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","delta":" b"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","text":"a b"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JzGlJFbQ0cnGnPRv1Zr8Fh9CSWBuO2CE","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_Db8wS16hRKc67zaomPfFbBbnbTwn3pLw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_z8ZDpltPn3MjNSmSEhlSqmZFaaCiNOBE","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_z8ZDpltPn3MjNSmSEhlSqmZFaaCiNOBE","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","delta":" b"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","text":"a b"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_z8ZDpltPn3MjNSmSEhlSqmZFaaCiNOBE","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_rfMamm38DjMBbLV3CphrixPY9WVqrwCY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_jn2oYPwYWxBkbMUoEWhzWAuqYYhZOWl5","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"id":"msg_djTVqeLL9GDvAYs1KShyhALK9zSIp3jk","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_Uj9eYT8bvF5XDJXTrnVZit9xXo6viZCb","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"id":"msg_w7yT2CC2eQdiGrpE1GlaZ6Qje2bPvA7C","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":17}}}'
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
        data: {"type":"response.created","response":{"id":"resp_ydXmJNRnyTcKbgcKc9MHfIChuhrLsccV","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ydXmJNRnyTcKbgcKc9MHfIChuhrLsccV","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":"one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","delta":" one"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","text":"one two one two one two one"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ydXmJNRnyTcKbgcKc9MHfIChuhrLsccV","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_xBFRbRh4Z7FEiZKpUIEgJlNnnYDmHdUN","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"type":"response.created","response":{"id":"resp_fk3ab62J1BKIC3Hvuu29nt0wjCzJkSSi","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_fk3ab62J1BKIC3Hvuu29nt0wjCzJkSSi","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":"one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","delta":" one"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","text":"one two one two one two one"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_fk3ab62J1BKIC3Hvuu29nt0wjCzJkSSi","object":"response","created_at":1798613381,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_uqmmEjn3qH3dM8AGj0WI3FPhVCy9rvH7","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two one two one two one"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":8,"total_tokens":346,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_i7UrdImR94ClK0t5Ch5izNHSz39PlA14","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_q2UdCBTqKUZccvL4bA4FCEEk3JD256IT","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":12}}}'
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
      string: '{"completed_at":1798613382,"created_at":1798613382,"id":"resp_VFKgDQBS7zUNw0QehfVtNZjjcynZl3t4","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_DnAUbMvzg6bzzva8nHi3PFWCmSQCeMHq","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}'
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
        data: {"type":"response.created","response":{"id":"resp_QkFaRepR9cF4G3umWDCm8DSMYVrIXr6D","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_QkFaRepR9cF4G3umWDCm8DSMYVrIXr6D","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_QkFaRepR9cF4G3umWDCm8DSMYVrIXr6D","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_4JeJ546TWdybCDHjBg6hXiJev1O8LKYK","name":"note"}],"usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}}

- stopcheck:
    cells: [end-after-call stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"type":"response.created","response":{"id":"resp_6ZFxEMr2dihGdjOudQEZyFSCBQkJZVBJ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_6ZFxEMr2dihGdjOudQEZyFSCBQkJZVBJ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_6ZFxEMr2dihGdjOudQEZyFSCBQkJZVBJ","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_6uIrwYazlVPdLKuznjgcy4iEzj633Sq0","name":"note"}],"usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":348}}}}

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-in-reasoning whole 0 at-limit, limit-after-reasoning whole]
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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_7dfMAEfhYZOnbrc73OPwP1znouBvaVnO","model":"scripted.gguf","object":"response","output":[{"id":"rs_ahJWUhBwaBIEmyukZvyhTHTcYfl9uEps","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"id":"msg_Srj7ZnfiEBCdbiYXu5BEv1DkL6JupAln","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798613381,"created_at":1798613381,"id":"resp_R4Sw0soPF6At51Kv6XdSVbWCqh6yUSNR","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<think>"}],"id":"msg_u4lmJYw9ppcTSENx0JP9StV1IZjDi7dG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":1,"total_tokens":339,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_fnCgw7cb6cJxJX4RrSb1HbgzgbguQC6r","model":"scripted.gguf","object":"response","output":[{"id":"rs_YByCzO1zYta74cwOAW5H32riS9kQCAwZ","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"id":"msg_4vGPi3RtvYCbO92zTAdnEx1VF0ErA8GH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_O6dER3o5t6sQM0pstsZfOJ1lfjnTZ4m9","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_O6dER3o5t6sQM0pstsZfOJ1lfjnTZ4m9","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" see","item_id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" now","item_id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","delta":" there"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","text":"Hello there"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_O6dER3o5t6sQM0pstsZfOJ1lfjnTZ4m9","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_GQJnracKKoQvl5Nw1vIn41W6RIejQV0o","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""},{"type":"message","status":"completed","id":"msg_xGfqJcBWajUzstW45BQKmLoEmiqp9jYb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_IAv7GWEGtGTh5HZv8sfdf1Go3zEosEnF","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_IAv7GWEGtGTh5HZv8sfdf1Go3zEosEnF","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IAv7GWEGtGTh5HZv8sfdf1Go3zEosEnF","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":1,"total_tokens":339,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613382,"created_at":1798613382,"id":"resp_CTVV9Ps91ijgZ9CBtXxXVnt1DVmf0xLl","model":"scripted.gguf","object":"response","output":[{"id":"rs_OtMGnx6ruY9xm282Aa35eOAUzmeAiEh9","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-in-reasoning whole 0 at-limit]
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_53yrHFcGoxBljWhYFH9r6i7j1rFQHqms","model":"scripted.gguf","object":"response","output":[{"id":"rs_P6Pq2spG918ONvRTYKxHzcSrZjTNz7Ux","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"},{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello there"}],"id":"msg_ZsDtNbd5i61EGtm79Fp18xgXOQ1nZOzp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_JlAazMMg3lxjeFtQl31aDe3qaJb7CtwM","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JlAazMMg3lxjeFtQl31aDe3qaJb7CtwM","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_wtgicZA7yk1qfPTrtRKybZy0DMlvEnBn","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_wtgicZA7yk1qfPTrtRKybZy0DMlvEnBn"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_wtgicZA7yk1qfPTrtRKybZy0DMlvEnBn"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_wtgicZA7yk1qfPTrtRKybZy0DMlvEnBn","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JlAazMMg3lxjeFtQl31aDe3qaJb7CtwM","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_wtgicZA7yk1qfPTrtRKybZy0DMlvEnBn","summary":[],"type":"reasoning","content":[{"text":"Let me","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613382,"created_at":1798613382,"id":"resp_xy56hAQrL0aKEvNTDIT4FKEJeERWbldM","model":"scripted.gguf","object":"response","output":[{"id":"rs_BbppLAzhVrPAgXNNMRHMGZXEjCacT30G","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":"","status":"completed"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":6,"total_tokens":344,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_gE1X7N230OBBgO47IHpzLDp2iVKFm3OQ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gE1X7N230OBBgO47IHpzLDp2iVKFm3OQ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc","summary":[],"type":"reasoning","content":[],"encrypted_content":"","status":"in_progress"}}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":"Let","item_id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" me","item_id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" see","item_id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc"}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","delta":" now","item_id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gE1X7N230OBBgO47IHpzLDp2iVKFm3OQ","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[{"id":"rs_xm0Vjbgv56ZTG48jt6A2hENlzHdLcWrc","summary":[],"type":"reasoning","content":[{"text":"Let me see now","type":"reasoning_text"}],"encrypted_content":""}],"usage":{"input_tokens":338,"output_tokens":6,"total_tokens":344,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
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
      string: '{"completed_at":1798613382,"created_at":1798613382,"id":"resp_FSqO72irt8EfSfePqYaDGTkaAXCz4jSr","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \""}],"id":"msg_VFHzlkavVKbbmqYGOiiYiLl3fKxOoJyq","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":3,"total_tokens":657,"input_tokens_details":{"cached_tokens":12}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_oYnG2GoxKbFGTlFiq9hQFwaWUTg9pR5d","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_KKzH05eEcqLSlhbDkc6HxgZQ28mpTuWK","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":15,"total_tokens":669,"input_tokens_details":{"cached_tokens":653}}}'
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
        data: {"type":"response.created","response":{"id":"resp_Z9YGiD8CvKSt8WdjBXXMiUjUGusrhEyB","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Z9YGiD8CvKSt8WdjBXXMiUjUGusrhEyB","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Z9YGiD8CvKSt8WdjBXXMiUjUGusrhEyB","object":"response","created_at":1798613382,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":654,"output_tokens":3,"total_tokens":657,"input_tokens_details":{"cached_tokens":348}}}}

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
      string: '{"completed_at":1798613382,"created_at":1798613382,"id":"resp_aT6w2AVhMzNB2I2bOp9ncsR7RgXhJ3bb","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_dJuJvguWnE70n2POLBzlEcKqp1Rf5qba","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":8,"total_tokens":662,"input_tokens_details":{"cached_tokens":653}}}'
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
        data: {"type":"response.created","response":{"id":"resp_FdZOSNRbGC3E1Aq6ppqOP00xS2c4IIV8","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_FdZOSNRbGC3E1Aq6ppqOP00xS2c4IIV8","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_FdZOSNRbGC3E1Aq6ppqOP00xS2c4IIV8","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one,","call_id":"fc_zZcsJ816oczAZPRu11yAO8UyXsU49Fn9","name":"note"}],"usage":{"input_tokens":654,"output_tokens":8,"total_tokens":662,"input_tokens_details":{"cached_tokens":653}}}}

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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_yCIgvGWm8sVuouUsQPwibHYXhmXo41iu","model":"scripted.gguf","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_wpl6NbMZ72TvUkYbeh3c1lCiU0tEwPtn","name":"note"}],"status":"completed","usage":{"input_tokens":654,"output_tokens":12,"total_tokens":666,"input_tokens_details":{"cached_tokens":653}}}'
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
        data: {"type":"response.created","response":{"id":"resp_r9w9yDq0kZDsfrqjddLnM7i6ta8feEcZ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_r9w9yDq0kZDsfrqjddLnM7i6ta8feEcZ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq","name":"note","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"text\": \"","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"one","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" two","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq","name":"note"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_r9w9yDq0kZDsfrqjddLnM7i6ta8feEcZ","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"one, two three\"}","call_id":"fc_jnyLblIKb26faGcKI7gStbKhUakU3Mrq","name":"note"}],"usage":{"input_tokens":654,"output_tokens":12,"total_tokens":666,"input_tokens_details":{"cached_tokens":653}}}}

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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_fjp5ynEuQ2iqGzj5KNdBCeKtXPrKf7e9","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"id":"msg_xYkNjxFc7bsy0cecXkHFQjuSJZHx4EIp","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":12}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_h3cdAbHEs96wsh17bVQtnD3YrTyZfbCE","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"id":"msg_OSKrPLnbWAPgbLcWv8bBcnS1O4GaCkGL","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_l9GpUuQlrsXmXXRUAe7iSoNUMv0OVBmI","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_l9GpUuQlrsXmXXRUAe7iSoNUMv0OVBmI","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_l9GpUuQlrsXmXXRUAe7iSoNUMv0OVBmI","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_5pMVI3K7kM74NhAGvYsUcWDpxNxwIou5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_5pMVI3K7kM74NhAGvYsUcWDpxNxwIou5","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_5pMVI3K7kM74NhAGvYsUcWDpxNxwIou5","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-then-end stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "qnccccccccccccccccccccccccccccccccccccccccccccccwscccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz33333333333333333333333333333333333333333333333krrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_j3e9w3gqL5Pkbm8KG2LcDGh2ezLw5Psl","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_j3e9w3gqL5Pkbm8KG2LcDGh2ezLw5Psl","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","delta":"A"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","delta":"t"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","text":"At"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_j3e9w3gqL5Pkbm8KG2LcDGh2ezLw5Psl","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_YWcbR3C5Ymy60EZ4t02eGhihRxoTAWJ6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":17}}}}

- stopcheck:
    cells: [tag-start-then-end stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "qnccccccccccccccccccccccccccccccccccccccccccccccwscccccccccccccccccccccccccccccccccccccccccccccc2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz33333333333333333333333333333333333333333333333krrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_F2AUYoZXqc5OFNGnrlWmw5yd4wa3asLC","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_F2AUYoZXqc5OFNGnrlWmw5yd4wa3asLC","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","delta":"A"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","delta":"t"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","text":"At"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_F2AUYoZXqc5OFNGnrlWmw5yd4wa3asLC","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_2AXJQI2LKOdcw6Ocvn3bvqW1MdPw10VL","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"At"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":3,"total_tokens":341,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_A8HJV2WlYRhp9DyfnPZRYNp7QamsJJ77","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"id":"msg_bn4SexP3ZnepXvybtJKYwWrwaFY1Cseg","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_CHmdHz0ypBBsp4YsvImELhiDvAf3matL","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"id":"msg_gtUKTFosuSXHn3ClIj7v3aFxEJ5qyGT8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_NijqDqRwXdAnatzPkxQpRrzpb9zBPcai","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_NijqDqRwXdAnatzPkxQpRrzpb9zBPcai","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","delta":" <"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","text":"a b <"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_NijqDqRwXdAnatzPkxQpRrzpb9zBPcai","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_d4aDkTT1DDBxXSXKeNN2RvVoszPJByzv","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_FP539OaZqU6RqtymxxOwZy5yExD78HEq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_FP539OaZqU6RqtymxxOwZy5yExD78HEq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","delta":" <"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","text":"a b <"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_FP539OaZqU6RqtymxxOwZy5yExD78HEq","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_bJEVjHgKUCcxJCb29u74XLKjlCMHKyWS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_KBS2XmfmrQ6vIHneqhnSISX4Vukh0rKR","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<thi"}],"id":"msg_7zFqL5Xs9ntsqd5EFuzEEcn5bTlM70ZT","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":12}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_VTU1CawjkLOM7lsEXyasJxDDsSaOi8UO","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<thi"}],"id":"msg_mw0r9jMkhIWpBWw17qHjrhuamDp7JsrW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_Mlpgp6IpdlW7lfgyERgDgPm9IaSbUTHd","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"id":"msg_x2R2aHw2pCnEb5SH0sbyDP7OX1jQTAg6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_lJEBxtrs0RhpO7X64tmhLZBQAeUfwRna","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"id":"msg_NzPN7yxBKNwgmvsUwXNr3y1kveQdjXdz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_OqnNQxTHgXikIl3hkeNOC4xtA6W1aKUg","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"id":"msg_zPPMf70VyfOxPJDV5YKDXvHhpDcLtwEl","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_KxU6in8N6MqqJmizXlTOI462c1lQgXOH","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"id":"msg_KEwWlqmRDhRP13DC5eJtsCNpw10vVU1Z","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_UGFiHmqWwLLx4tru7Dn6jcqgfpBdMNMy","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_UGFiHmqWwLLx4tru7Dn6jcqgfpBdMNMy","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_UGFiHmqWwLLx4tru7Dn6jcqgfpBdMNMy","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_l3iwvZsgDvNekWtH7PU1mLQKuvAWEp22","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_l3iwvZsgDvNekWtH7PU1mLQKuvAWEp22","object":"response","status":"in_progress"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_l3iwvZsgDvNekWtH7PU1mLQKuvAWEp22","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_2YBzjNmhIZ2n6FisZM8IhPK4AV5rLa7P","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_2YBzjNmhIZ2n6FisZM8IhPK4AV5rLa7P","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","delta":"<this"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","delta":" is"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","text":"<this is"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_2YBzjNmhIZ2n6FisZM8IhPK4AV5rLa7P","object":"response","created_at":1798613384,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_ngh2cn56SvXXJkBBJdfa4dnVOpC6z6cy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_HOzJHrsk8JLwS5WsSua3CLRztZFcT5av","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_HOzJHrsk8JLwS5WsSua3CLRztZFcT5av","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","delta":"<this"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","delta":" is"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","text":"<this is"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_HOzJHrsk8JLwS5WsSua3CLRztZFcT5av","object":"response","created_at":1798613384,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_UoTTpEuSorb9j8SYzoJwkFYGvZTilGnn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_SFYgqBmA3Lyzk0TQiQfP3wsaGAsqPxFR","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_SFYgqBmA3Lyzk0TQiQfP3wsaGAsqPxFR","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","delta":"A"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","text":"Athi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_SFYgqBmA3Lyzk0TQiQfP3wsaGAsqPxFR","object":"response","created_at":1798613384,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_SNHyRzvN9CzY7g104dKPSHaXwQXVym18","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tag-start-at-limit stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "q2hbccccccccccccccccccccccccccccccccccccccccccccwkmpcccccccccccccccccccccccccccccccccccccccccccc2f47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbzddl33333333333333333333333333333333333333333333kvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_pHQJW6dS32InjXJ4cn0qKPBdrHrIEsCw","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_pHQJW6dS32InjXJ4cn0qKPBdrHrIEsCw","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","delta":"A"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","text":"Athi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_pHQJW6dS32InjXJ4cn0qKPBdrHrIEsCw","object":"response","created_at":1798613384,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_M0tnLebrLiVp70giWeJGwkQMhDvForot","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Athi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_Dhcc0XwAQMIBCGdUsJc3LymNkch3wVwT","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"id":"msg_lk8zNqgiodqzKci0xS4LBFIxH4zZKoiK","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798613383,"created_at":1798613383,"id":"resp_uo08LEP5Ee1oADUysIXxmXWka9yWQF7e","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"id":"msg_eiHxtyku67jGm5pWuAk5K1F6eK34bM1Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_wEAD6YS76e420zGsGQrvZN1Mnqhn4VjV","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"id":"msg_sOtGgedWuBjveWFrbSqg4LTQMDdMrw6u","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":7,"total_tokens":345,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_xwaXbF6F1j5tOQGxegGd0F7W6nC48ytt","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"id":"msg_frGZYJKMYBSDP1091o1hqnHQs33IhrvV","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":7,"total_tokens":345,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_LWIO2xGUhYVl1i6i3OsHW5spvSOaiGKy","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b Cthi"}],"id":"msg_Uslo6dzQKjioiK5xHskXuGwTtcdvQt6v","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "smi2hbccccccccccccccccccccccccccccccccccccccccccit6kmpccccccccccccccccccccccccccccccccccccccccccacrf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6qfu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ffjvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 4, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798613384,"created_at":1798613384,"id":"resp_ywzfCPOvuHRvj3PAaqoYqYfi4yPdMviR","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b Cthi"}],"id":"msg_jMUBpqYCvbevt2rmSOXGEQ88jiJF9giG","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}'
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
        data: {"type":"response.created","response":{"id":"resp_0npwcrJU2B9VvgshHM8s5si4VNPLdyon","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_0npwcrJU2B9VvgshHM8s5si4VNPLdyon","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","delta":" <"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","text":"a b <thi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_0npwcrJU2B9VvgshHM8s5si4VNPLdyon","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_EoPQi1sCOE0IMMaOC3gKMahPtSB93Lsb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_BTMgcYt85VjG7NIhtLtiF71aB23kHjuU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_BTMgcYt85VjG7NIhtLtiF71aB23kHjuU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","delta":"a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","delta":" b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","delta":" <"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","delta":"thi"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","text":"a b <thi"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_BTMgcYt85VjG7NIhtLtiF71aB23kHjuU","object":"response","created_at":1798613383,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_qqoqCb0v5XZLQuYKKhCwyPQdVqjofln4","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <thi"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":4,"total_tokens":342,"input_tokens_details":{"cached_tokens":337}}}}

...
