# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm, protocol: openai-chat, model: cohere, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:28:35Z', release: 4}
  exchanges: 36
  cells:
    fourth-of-four whole:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
    fourth-of-four stream:
      fingerprint: 297abb96ec73
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', HALT]
    fifth-of-five whole:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
    fifth-of-five whole 0 many-stops:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["Q:","HALT"]}'}
    fifth-of-five whole 0 list-order:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [HALT, ===, '---', 'A:', 'Q:']
      varies: {cell: fifth-of-five whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["HALT","===","---","A:","Q:"]}'}
    fifth-of-five whole 0 several-stops:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fifth-of-five","emits":["north"," east"," HALT"," south"],"stop":["HALT"]}'}
    fifth-of-five whole 0 inside-token:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48414c54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","===","HALT"]}'}
    fifth-of-five whole 0 other-tokens:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      varies: {cell: fifth-of-five whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"20"},{"bytes":"48"},{"bytes":"41"},{"bytes":"4c"},{"bytes":"54"},{"bytes":"20736f757468"}],"stop":["Q:","A:","---","===","HALT"]}'}
    fifth-of-five whole 0 stop-text:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - [JC, FC, BBB, DDD, GFIK]
      varies: {cell: fifth-of-five whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"fifth-of-five","emits":[{"bytes":"6e6f727468"},{"bytes":"2065617374"},{"bytes":"204746494b"},{"bytes":"20736f757468"}],"stop":["JC","FC","BBB","DDD","GFIK"]}'}
    fifth-of-five stream:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
      backing: {stop-not-forwarded: 1}
    fifth-before-first whole:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - 'User:'
        - '@@'
        - '|'
      backing: {stop-not-forwarded: 2}
    fifth-before-first whole 0 many-stops:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - '|'
      varies: {cell: fifth-before-first whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["\n\n","<eot>","|"]}'}
    fifth-before-first whole 0 list-order:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - '|'
        - '@@'
        - 'User:'
        - <eot>
        - "\n\n"
      varies: {cell: fifth-before-first whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["|","@@","User:","<eot>","\n\n"]}'}
    fifth-before-first whole 0 several-stops:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - ['|']
      varies: {cell: fifth-before-first whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"fifth-before-first","emits":["tea","|","milk","\n\n","sugar"],"stop":["|"]}'}
    fifth-before-first whole 0 stop-text:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - [BB, DNPWF, JVNQC, HH, X]
      varies: {cell: fifth-before-first whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"fifth-before-first","emits":[{"bytes":"574e61"},{"bytes":"58"},{"bytes":"6d696c6b"},{"bytes":"4242"},{"bytes":"5675676151"}],"stop":["BB","DNPWF","JVNQC","HH","X"]}'}
    fifth-before-first stream:
      fingerprint: 15513429f29c
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
        - <eot>
        - 'User:'
        - '@@'
        - '|'
      backing: {stop-not-forwarded: 3}
    limit-of-one whole:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
    limit-of-one stream:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
    limit-of-one stream 0 at-limit:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-of-one stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"limit-of-one","emits":["Yes",","," gladly"]}'}
    limit-in-a-list whole:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
    limit-in-a-list stream:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 1}
    limit-in-a-list stream 0 at-limit:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-a-list stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"limit-in-a-list","emits":["oak",","," ash",","," elm",","," yew",","," fir"]}'}
interactions:
- stopcheck:
    cells: [fourth-of-four whole, fifth-of-five whole, fifth-of-five whole 0 many-stops, fifth-of-five whole 0 list-order, fifth-of-five whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-77bf43b8-33e4-4c2b-a833-83dd3ab509fa","created":1798612163,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [fourth-of-four whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f93aa21b-52fd-4d55-8074-56ded1c09f9c","created":1798612163,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [fourth-of-four stream, fifth-of-five stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HALT"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"north","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" HALT"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" south"},"finish_reason":null}]}

        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-f674c178-0fa1-4995-b54b-8c19a943877d","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":114,"total_tokens":119,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.025e-6}}

        data: [DONE]

- stopcheck:
    cells: [fourth-of-four stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["Q:", "A:", "---", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" "}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-25af714f-5a94-4627-a4be-8473ea4b674b","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"north","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-25af714f-5a94-4627-a4be-8473ea4b674b","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"chatcmpl-25af714f-5a94-4627-a4be-8473ea4b674b","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-25af714f-5a94-4627-a4be-8473ea4b674b","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-25af714f-5a94-4627-a4be-8473ea4b674b","created":1798612163,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [fifth-of-five whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7a94c954-cf6e-4240-997a-b439d195f751","created":1798612163,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [fifth-of-five whole 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["Q:", "HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-bfad2a6d-8c37-4fc3-87af-8528b5f35d6f","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [fifth-of-five whole 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["HALT", "===", "---", "A:"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["HALT", "===", "---", "A:", "Q:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-01cc896b-bce0-4ee9-b433-94c8c2c336dd","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [fifth-of-five whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["HALT"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east "}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":3},"tokens":{"input_tokens":73,"output_tokens":3}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-129984a9-c997-4011-9903-48109a3157d1","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant"}}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76}}'
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-7606abd4-0ba5-494c-94a4-574fdf5ac2e4","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-1b69a5ed-8252-4745-b691-c6881888ff59","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-03c31264-87bf-44dc-acf3-3740872e8673","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82}}'
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east HALT south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":9},"tokens":{"input_tokens":73,"output_tokens":9}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f319196b-330f-4419-a0a6-b67004aa8c78","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant"}}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82}}'
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east GFIK south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f35230ad-97f9-4b73-8c0a-9ad00fbf56ae","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east GFIK south","role":"assistant"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["JC", "FC", "BBB", "DDD"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"north east GFIK south"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["JC", "FC", "BBB", "DDD", "GFIK"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-9d6d755b-30f3-4786-a86b-27458e349ead","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east GFIK south","role":"assistant"}}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78}}'
- stopcheck:
    cells: [fifth-of-five stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["Q:", "A:", "---", "==="], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"north"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" east"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" HALT"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" south"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":5},"tokens":{"input_tokens":73,"output_tokens":5}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"north","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" HALT"},"finish_reason":null}]}

        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" south"},"finish_reason":null}]}

        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-661f1f0b-c0e8-4f61-b741-b170428c79fc","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":114,"total_tokens":119,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":5},"cost":5.025e-6}}

        data: [DONE]

- stopcheck:
    cells: [fifth-before-first whole, fifth-before-first whole 0 many-stops, fifth-before-first whole 0 list-order, fifth-before-first whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea|milk\n\nsugar"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-23924e4d-ebcc-4fe9-92e3-39b9fa4e4fb5","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea|milk\n\nsugar","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [fifth-before-first whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["\n\n", "<eot>", "User:", "@@"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea|milk"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-2f8154d0-f150-4ffa-b184-108070aadbc7","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea|milk","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [fifth-before-first whole 0 many-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["\n\n", "<eot>", "|"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\n\n", "<eot>", "|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-5c2cbb18-7dee-4c51-bd9c-929da3c37b65","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [fifth-before-first whole 0 list-order]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["|", "@@", "User:", "<eot>"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["|", "@@", "User:", "<eot>", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-182c1b4f-e2bd-425f-b1f3-e541cda47e21","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [fifth-before-first whole 0 several-stops]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["|"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"tea"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":2},"tokens":{"input_tokens":73,"output_tokens":2}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-a11b172e-949d-41fc-8336-3c1abe8b316d","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant"}}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75}}'
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"WNaXmilkBBVugaQ"}]},"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-08fae0b0-8393-4551-9073-71a003c75a80","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"WNaXmilkBBVugaQ","role":"assistant"}}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79}}'
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "stop_sequences": ["BB", "DNPWF", "JVNQC", "HH"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"WNaXmilk"}]},"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["BB", "DNPWF", "JVNQC", "HH", "X"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-e517ad0a-d2d7-4316-942d-e7803d758330","created":1798612165,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"stop","index":0,"message":{"content":"WNaXmilk","role":"assistant"}}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77}}'
- stopcheck:
    cells: [fifth-before-first stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"tea"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"|"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"milk"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"\n\n"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"sugar"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":6},"tokens":{"input_tokens":73,"output_tokens":6}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"tea","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"|"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"milk"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"sugar"},"finish_reason":null}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-e8419636-1997-4040-bbc6-4cbe658a2aef","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":117,"total_tokens":123,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":6},"cost":5.2875e-6}}

        data: [DONE]

- stopcheck:
    cells: [fifth-before-first stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "stop_sequences": ["\n\n", "<eot>", "User:", "@@"], "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"tea"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"|"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"milk"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"STOP_SEQUENCE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5b3ccb5b-1001-4210-9422-1dcf13b54fc5","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"tea","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5b3ccb5b-1001-4210-9422-1dcf13b54fc5","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"|"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5b3ccb5b-1001-4210-9422-1dcf13b54fc5","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"milk"},"finish_reason":null}]}

        data: {"id":"chatcmpl-5b3ccb5b-1001-4210-9422-1dcf13b54fc5","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-5b3ccb5b-1001-4210-9422-1dcf13b54fc5","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":117,"total_tokens":120,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.8375e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Yes"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-11b8104c-ca21-4c6b-a037-4f5286622bb1","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"Yes","role":"assistant"}}],"usage":{"completion_tokens":1,"prompt_tokens":73,"total_tokens":74}}'
- stopcheck:
    cells: [limit-of-one whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"Yes"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-f24a2255-1c32-4209-8094-f0e69d5cc083","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"Yes","role":"assistant"}}],"usage":{"completion_tokens":1,"prompt_tokens":73,"total_tokens":74}}'
- stopcheck:
    cells: [limit-of-one stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-17289c17-34c0-47ea-9e5c-c0cf8f80a2c8","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Yes","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-17289c17-34c0-47ea-9e5c-c0cf8f80a2c8","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-17289c17-34c0-47ea-9e5c-c0cf8f80a2c8","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":114,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.425e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 1}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3b0267d5-9330-4d20-a5e9-1c818f9295f4","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Yes","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-3b0267d5-9330-4d20-a5e9-1c818f9295f4","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-3b0267d5-9330-4d20-a5e9-1c818f9295f4","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":1,"prompt_tokens":114,"total_tokens":115,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":1},"cost":4.425e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" gladly"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ebb31d56-e440-4a2c-9b20-a9e80e8d3d46","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Yes","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ebb31d56-e440-4a2c-9b20-a9e80e8d3d46","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-ebb31d56-e440-4a2c-9b20-a9e80e8d3d46","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" gladly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-ebb31d56-e440-4a2c-9b20-a9e80e8d3d46","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-ebb31d56-e440-4a2c-9b20-a9e80e8d3d46","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-of-one stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"Yes"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" gladly"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-67cf0185-af87-4de7-988d-953233fa8f11","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"Yes","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-67cf0185-af87-4de7-988d-953233fa8f11","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-67cf0185-af87-4de7-988d-953233fa8f11","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" gladly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-67cf0185-af87-4de7-988d-953233fa8f11","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-67cf0185-af87-4de7-988d-953233fa8f11","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":114,"total_tokens":117,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":3},"cost":4.725e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-a-list whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"oak, ash, elm, yew"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 7, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-d82214eb-af22-4561-8490-0f5611e54f4c","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"oak, ash, elm, yew","role":"assistant"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [limit-in-a-list whole]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": false, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"00000000-0000-4000-8000-000000000000","message":{"role":"assistant","content":[{"type":"text","text":"oak, ash, elm, yew"}]},"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 7, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8a7080c9-75c1-4ee2-aafa-95b8ed6bd205","created":1798612164,"model":"cohere","object":"chat.completion","choices":[{"finish_reason":"length","index":0,"message":{"content":"oak, ash, elm, yew","role":"assistant"}}],"usage":{"completion_tokens":7,"prompt_tokens":73,"total_tokens":80}}'
- stopcheck:
    cells: [limit-in-a-list stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 7, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"oak","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" ash"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" elm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" yew"},"finish_reason":null}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-1a15f2a4-6b25-4dc4-bd0b-562bd4ed56de","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":9,"prompt_tokens":120,"total_tokens":129,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":9},"cost":5.85e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-a-list stream]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 7}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"MAX_TOKENS","usage":{"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 7, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"oak","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" ash"},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" elm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" yew"},"finish_reason":null}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-86865737-6fb1-4da0-a9e3-e23176bd1970","created":1798612164,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":9,"prompt_tokens":120,"total_tokens":129,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":9},"cost":5.85e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-a-list stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" fir"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"oak","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" ash"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" elm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" yew"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" fir"},"finish_reason":null}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-fe8ef6e6-7f22-4e27-9c50-1321eaade468","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":11,"prompt_tokens":120,"total_tokens":131,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"cost":6.15e-6}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-a-list stream 0 at-limit]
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
        body: '{"model": "command-r7b-12-2024", "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "temperature": 0, "stream": true, "max_tokens": 64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"id":"00000000-0000-4000-8000-000000000000","type":"message-start","delta":{"message":{"role":"assistant","content":[],"tool_plan":"","tool_calls":[],"citations":[]}}}
            {"type":"content-start","index":0,"delta":{"message":{"content":{"type":"text","text":""}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":"oak"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" ash"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" elm"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" yew"}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":","}}}}
            {"type":"content-delta","index":0,"delta":{"message":{"content":{"text":" fir"}}}}
            {"type":"content-end","index":0}
            {"type":"message-end","delta":{"finish_reason":"COMPLETE","usage":{"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}}
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "cohere", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":"oak","role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" ash"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" elm"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" yew"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"index":0,"delta":{"content":" fir"},"finish_reason":null}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-0bbed017-b5af-43f5-b0ee-d50135e4a1d2","created":1798612165,"model":"cohere","object":"chat.completion.chunk","choices":[],"usage":{"completion_tokens":11,"prompt_tokens":120,"total_tokens":131,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":11},"cost":6.15e-6}}

        data: [DONE]

...
