# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-openai, protocol: anthropic, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:28:59Z', release: 4}
  exchanges: 32
  cells:
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
    tag-start-then-stop whole 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 1}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 2}
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 3}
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
      backing: {limit-not-forwarded: 1}
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      backing: {limit-not-forwarded: 2}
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
      backing: {limit-not-forwarded: 3}
interactions:
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "7gkdlcccccccccccccccccccccccccccccccccccccccccccxltomcccccccccccccccccccccccccccccccccccccccccccof2virrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2kqtxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl7otg3333333333333333333333333333333333333333333nug7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"<END more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<BCA more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<BCA more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<BCA more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["BCA"], "max_tokens": 64, "messages": [{"role": "user", "content": "7zlcccccccccccccccccccccccccccccccccccccccccccccx7mcccccccccccccccccccccccccccccccccccccccccccccotirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2gxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblgg333333333333333333333333333333333333333333333nkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"<BCA more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" more","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<END more","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_16069fae-b3d0-49b2-86da-a17434ddba6c","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" more","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<END more","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<END more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7clcccccccccccccccccccccccccccccccccccccccccccccxpmccccccccccccccccccccccccccccccccccccccccccccco6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2dxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbljg333333333333333333333333333333333333333333333n4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_04ffb524-c839-46a1-a285-37d102363ed5","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <tEND more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <tEND more"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"t","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" more","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <tEND more","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":10,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":11,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":12,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e8f6d93e-9d18-4b77-921b-f6b0e41574bb","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"t","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" more","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <tEND more","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":10,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":11,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":12,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <tEND more"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhnclccccccccccccccccccccccccccccccccccccccccccittspmccccccccccccccccccccccccccccccccccccccccccacbc6irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6etdxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq3jg333333333333333333333333333333333333333333ff4r4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c560602b-9e46-4317-b8b8-09f4d8610aac","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " more"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":76}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":3},"content":[{"type":"text","text":"<t"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"t","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<t","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":8,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":76}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8358591e-53d4-49ac-94c5-ff347110a6ac","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"t","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<t","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":7,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":8,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<t"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":76}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "7nccccccccccccccccccccccccccccccccccccccccccccccxsccccccccccccccccccccccccccccccccccccccccccccccocrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbl33333333333333333333333333333333333333333333333nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_4e5f29e8-8b46-4be4-a933-157fff218553","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "t"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 3}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a b <"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_5f661b6c-ec2e-4c36-87be-9ec066696d87","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smhcccccccccccccccccccccccccccccccccccccccccccccittcccccccccccccccccccccccccccccccccccccccccccccacbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6ebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwq333333333333333333333333333333333333333333333ff4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_aa27eebe-005c-4349-9644-3c4de7d2d260","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 2, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":5},"content":[{"type":"text","text":"<this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"thi","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"s","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<this is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_228bacfe-f56b-49b1-bd88-36996aeb2779","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "s"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"<","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"thi","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"s","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"<this is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "72hbccccccccccccccccccccccccccccccccccccccccccccxkmpccccccccccccccccccccccccccccccccccccccccccccof47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2fu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblddl33333333333333333333333333333333333333333333nvcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_d0ee9ca5-4128-4d38-91af-0c5bbc8c8a6b","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "<"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "s"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 4, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpjYzZlMTk1YjliNWNmYjQzOTU3NzIwODdjNDZiZWU1ZDczMGU1YjJiZDg0YjlmYWYyYTI2YjE5ODllMjU1MTZiO3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":7},"content":[{"type":"text","text":"a b <this is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"thi","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"s","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <this is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":10,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":11,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":12,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3d94baf1-e586-4ce3-9cae-d0eddbd8f92a","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "s"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[],"status":"in_progress"}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" <","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"thi","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"s","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b <this is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":10,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":11,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":12,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"a b <this is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":80}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 4, "stream": true, "messages": [{"role": "user", "content": "smh2hbccccccccccccccccccccccccccccccccccccccccccittkmpccccccccccccccccccccccccccccccccccccccccccacbf47rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp6efu3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwqddl333333333333333333333333333333333333333333ff4vcurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_597b920b-c29f-43a4-9a80-832c64f03e5f","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " <"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "thi"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "s"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 7}}

        event: message_stop
        data: {"type": "message_stop"}

...
