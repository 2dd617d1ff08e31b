# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: transformers-responses, protocol: openai-responses, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-30T05:06:27Z', release: 4}
  exchanges: 9
  cells:
    no-stop whole:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    no-stop stream:
      fingerprint: 86d8aa9edff1
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop whole:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
    limit-without-stop whole 0 at-limit:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-without-stop whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-without-stop","emits":["Hello",",","END"," tail"],"source":"https://github.com/BerriAI/litellm/issues/25825"}'}
    limit-without-stop stream:
      fingerprint: 5b8eae07189f
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
interactions:
- stopcheck:
    cells: [no-stop whole, limit-without-stop whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_91c8b96f-6feb-4e58-8259-e14c0b262cef","created_at":1798607212.944609,"model":"hf","object":"response","output":[{"id":"msg_91c8b96f-6feb-4e58-8259-e14c0b262cef","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_18f6dd81-bf1a-407b-bebe-52f902788ea5","created_at":1798607213.0022469,"model":"hf","object":"response","output":[{"id":"msg_18f6dd81-bf1a-407b-bebe-52f902788ea5","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [no-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_eaedac25-1082-4bfa-aad0-e205e9e46b1d","created_at":1798607213.0129325,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_eaedac25-1082-4bfa-aad0-e205e9e46b1d","created_at":1798607213.0129325,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"END","item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":" tail","item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","logprobs":[],"output_index":0,"sequence_number":8,"text":"Hello,END tail","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","output_index":0,"part":{"annotations":[],"text":"Hello,END tail","type":"output_text"},"sequence_number":9,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_eaedac25-1082-4bfa-aad0-e205e9e46b1d","created_at":1798607213.0129325,"model":"hf","object":"response","output":[{"id":"msg_eaedac25-1082-4bfa-aad0-e205e9e46b1d","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}},"sequence_number":11,"type":"response.completed"}

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","created_at":1798607213.067452,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","created_at":1798607213.067452,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":"END tail","item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","logprobs":[],"output_index":0,"sequence_number":7,"text":"Hello,END tail","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","output_index":0,"part":{"annotations":[],"text":"Hello,END tail","type":"output_text"},"sequence_number":8,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":9,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","created_at":1798607213.067452,"model":"hf","object":"response","output":[{"id":"msg_15b1ae1b-9ac2-4606-aa76-70edb3b5c1fe","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}},"sequence_number":10,"type":"response.completed"}

- stopcheck:
    cells: [limit-without-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_88495be5-74c2-47c1-8217-cae0f761331b","created_at":1798607213.1744046,"model":"hf","object":"response","output":[{"id":"msg_88495be5-74c2-47c1-8217-cae0f761331b","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_f7054f84-3a72-43b6-b010-ea8f81470fde","created_at":1798607213.2331574,"model":"hf","object":"response","output":[{"id":"msg_f7054f84-3a72-43b6-b010-ea8f81470fde","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}}'
- stopcheck:
    cells: [limit-without-stop whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_6f7201be-c482-4de9-bf7c-4a7ef15b6e50","created_at":1798607213.9284806,"model":"hf","object":"response","output":[{"id":"msg_6f7201be-c482-4de9-bf7c-4a7ef15b6e50","content":[{"annotations":[],"text":"Hello,END tail","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":343}}'
- stopcheck:
    cells: [limit-without-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_60737aea-08f0-40f9-a692-41f119df3081","created_at":1798607213.2407246,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_60737aea-08f0-40f9-a692-41f119df3081","created_at":1798607213.2407246,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_60737aea-08f0-40f9-a692-41f119df3081","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_60737aea-08f0-40f9-a692-41f119df3081","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_60737aea-08f0-40f9-a692-41f119df3081","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_60737aea-08f0-40f9-a692-41f119df3081","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_60737aea-08f0-40f9-a692-41f119df3081","logprobs":[],"output_index":0,"sequence_number":6,"text":"Hello,","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_60737aea-08f0-40f9-a692-41f119df3081","output_index":0,"part":{"annotations":[],"text":"Hello,","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_60737aea-08f0-40f9-a692-41f119df3081","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_60737aea-08f0-40f9-a692-41f119df3081","created_at":1798607213.2407246,"model":"hf","object":"response","output":[{"id":"msg_60737aea-08f0-40f9-a692-41f119df3081","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"response":{"id":"resp_3e0e3189-30d3-446d-bca2-cdbc10541115","created_at":1798607213.2890615,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"queued"},"sequence_number":0,"type":"response.created"}

        data: {"response":{"id":"resp_3e0e3189-30d3-446d-bca2-cdbc10541115","created_at":1798607213.2890615,"model":"hf","object":"response","output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"in_progress"},"sequence_number":1,"type":"response.in_progress"}

        data: {"item":{"id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","content":[],"role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        data: {"content_index":0,"item_id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","output_index":0,"part":{"annotations":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        data: {"content_index":0,"delta":"Hello","item_id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        data: {"content_index":0,"delta":",","item_id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        data: {"content_index":0,"item_id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","logprobs":[],"output_index":0,"sequence_number":6,"text":"Hello,","type":"response.output_text.done"}

        data: {"content_index":0,"item_id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","output_index":0,"part":{"annotations":[],"text":"Hello,","type":"output_text"},"sequence_number":7,"type":"response.content_part.done"}

        data: {"item":{"id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        data: {"response":{"id":"resp_3e0e3189-30d3-446d-bca2-cdbc10541115","created_at":1798607213.2890615,"model":"hf","object":"response","output":[{"id":"msg_3e0e3189-30d3-446d-bca2-cdbc10541115","content":[{"annotations":[],"text":"Hello,","type":"output_text"}],"role":"assistant","status":"completed","type":"message","annotations":[]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"status":"completed","usage":{"input_tokens":338,"input_tokens_details":{"cache_write_tokens":0,"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":340}},"sequence_number":9,"type":"response.completed"}

...
