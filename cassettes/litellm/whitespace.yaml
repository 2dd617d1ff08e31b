# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm, protocol: openai-chat, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:17:27Z', release: 4}
  exchanges: 12
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    stop-begins-with-space whole:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    stop-begins-with-space stream:
      fingerprint: a76cce3195d7
      recording: 0
      way: scripted
      stops:
      - [' END']
    blank-line-stop whole:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    blank-line-stop stream:
      fingerprint: eba69ffef2c4
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
interactions:
- stopcheck:
    cells: [space-before whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three END four\nSTOP five six seven"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-efe1f732-e2d5-400d-b3d4-036ce1e3aef0","created":1798611473,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"usage":{"completion_tokens":13,"prompt_tokens":73,"total_tokens":86}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one-two three "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f639a237-7363-48aa-abf3-46ba0022a6cc","created":1798611474,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three ","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [space-before stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"-"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" four"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"STOP"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" five"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" six"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" seven"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":13},"tokens":{"input_tokens":73,"output_tokens":13}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" four"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"STOP"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" five"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" six"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" seven"},"finish_reason":null}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-c27bf484-2487-4e63-b70d-c2eeccae8f48","created":1798611473,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":10,"prompt_tokens":132,"total_tokens":142,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":10},"cost":6.45e-6}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"-"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"-"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-4e08d7dd-64cf-42b4-9f62-ee958f52eefe","created":1798611474,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":132,"total_tokens":136,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"cost":5.55e-6}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"theEND is END of it"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f1347c99-fb18-40cb-b2ac-a7bba7b61d10","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"theEND is END of it","role":"assistant"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [stop-begins-with-space whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": [" END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"theEND is"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0a44362e-f9fe-4c24-80e8-41011a108a2e","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"theEND is","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [stop-begins-with-space stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"the"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" of"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" it"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" it"},"finish_reason":null}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-2c161869-32d4-499c-8b69-3611528f8ccf","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":117,"total_tokens":123,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":6},"cost":5.2875e-6}}

        data: [DONE]

- stopcheck:
    cells: [stop-begins-with-space stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": [" END"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"the"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"END"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" is"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": [" END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5cbg6ncccccccccccccccccccccccccccccccccccccccccclpp6tvcccccccccccccccccccccccccccccccccccccccccc3672wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrod34wlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxjlhou33333333333333333333333333333333333333333344uneorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0b13114e-8ab7-4252-b31c-0a43ce683c63","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"the","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0b13114e-8ab7-4252-b31c-0a43ce683c63","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"END"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0b13114e-8ab7-4252-b31c-0a43ce683c63","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0b13114e-8ab7-4252-b31c-0a43ce683c63","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-0b13114e-8ab7-4252-b31c-0a43ce683c63","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":117,"total_tokens":120,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.8375e-6}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one\ntwo\n\nthree and more"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-db314f27-ed01-4cdf-9b34-1d906ebbffe4","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo\n\nthree and more","role":"assistant"}}],"usage":{"completion_tokens":8,"prompt_tokens":73,"total_tokens":81}}'
- stopcheck:
    cells: [blank-line-stop whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["\n\n"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"one\ntwo"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-ff0da5e1-0870-4d80-9653-e7f8fe7b861f","created":1798611477,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one\ntwo","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [blank-line-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"two"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"three"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" and"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" more"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":8},"tokens":{"input_tokens":73,"output_tokens":8}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"two"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"three"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" more"},"finish_reason":null}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-075841e1-a395-4f3f-a8af-d3efdc2fa608","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":7,"prompt_tokens":119,"total_tokens":126,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":7},"cost":5.5125e-6}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v2, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v2/chat
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["\n\n"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"one"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\ntwo"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nz6eqwlccccccccccccccccccccccccccccccccccccccccc5yhnnumcccccccccccccccccccccccccccccccccccccccccqrthh5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfujcx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj342vfg333333333333333333333333333333333333333333a72fxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5f188103-7bee-4b6e-aa07-0c45eac3ab47","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"one","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5f188103-7bee-4b6e-aa07-0c45eac3ab47","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\ntwo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5f188103-7bee-4b6e-aa07-0c45eac3ab47","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-5f188103-7bee-4b6e-aa07-0c45eac3ab47","created":1798611477,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":119,"total_tokens":122,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.9125e-6}}

        data: [DONE]

...
