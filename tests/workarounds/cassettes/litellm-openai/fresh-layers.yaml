# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:40:30Z', release: 4}
  exchanges: 52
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
    choices-three whole:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - ['###']
    choices-three stream:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - ['###']
      - ['###']
    choices-three stream 0 several-choices:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: choices-three stream, attempt: 0, code: several-choices, mode: stream, case: '{"id":"choices-three","emits":["left"," right"," ###"," up"],"stop":["###"]}'}
    choices-three stream 0 inside-token:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: choices-three stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"choices-three","emits":[{"bytes":"6c656674"},{"bytes":"207269676874"},{"bytes":"20"},{"bytes":"232323"},{"bytes":"207570"}],"stop":["###"],"choices":3}'}
    choices-three stream 0 other-tokens:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - ['###']
      varies: {cell: choices-three stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"choices-three","emits":[{"bytes":"6c656674"},{"bytes":"207269676874"},{"bytes":"20"},{"bytes":"23"},{"bytes":"23"},{"bytes":"23"},{"bytes":"207570"}],"stop":["###"],"choices":3}'}
    choices-three stream 0 stop-text:
      fingerprint: ed3770d743f7
      recording: 0
      way: scripted
      stops:
      - [AAA]
      varies: {cell: choices-three stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"choices-three","emits":[{"bytes":"6c656674"},{"bytes":"207269676874"},{"bytes":"20414141"},{"bytes":"207570"}],"stop":["AAA"],"choices":3}'}
    choices-at-limit whole:
      fingerprint: cfef36afdd05
      recording: 0
      way: scripted
      stops:
      - []
    choices-at-limit stream:
      fingerprint: cfef36afdd05
      recording: 0
      way: scripted
      stops:
      - []
      - []
      backing: {finish-missing: 1}
    choices-at-limit stream 0 several-choices:
      fingerprint: cfef36afdd05
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: choices-at-limit stream, attempt: 0, code: several-choices, mode: stream, case: '{"id":"choices-at-limit","emits":["do"," re"," mi"," fa"],"max_tokens":3}'}
    choices-at-limit stream 0 at-limit:
      fingerprint: cfef36afdd05
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: choices-at-limit stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"choices-at-limit","emits":["do"," re"," mi"," fa"],"choices":2}'}
    unfinished-sentence stream:
      fingerprint: b20a5bec01a1
      recording: 0
      way: scripted
      stops:
      - []
    unfinished-before-a-stop stream:
      fingerprint: 289012e05edb
      recording: 0
      way: scripted
      stops:
      - [;]
interactions:
- stopcheck:
    cells: [fourth-of-four whole, fifth-of-five whole, fifth-of-five whole 0 many-stops, fifth-of-five whole 0 list-order, fifth-of-five whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fourth-of-four whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","HALT"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fourth-of-four stream, fifth-of-five stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"north"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" east"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" HALT"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" south"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"north"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" HALT"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" south"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612850,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [fourth-of-four stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","HALT"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"north"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" east"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "HALT"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"north"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [fifth-of-five whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","==="],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","HALT"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["HALT","===","---","A:"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["HALT", "===", "---", "A:", "Q:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["HALT"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","==="],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrldccccccccccccccccccccccccccccccccccccccccccctv74acccccccccccccccccccccccccccccccccccccccccccxtzwurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt4mbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmkzp3333333333333333333333333333333333333333333ob3yhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","==="],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east HALT south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcrgqqjdcccccccccccccccccccccccccccccccccccccccctv7xw5yaccccccccccccccccccccccccccccccccccccccccxtz62tnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvt2v7fmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmklzndp3333333333333333333333333333333333333333ob3ckzthrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east HALT south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east GFIK south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east GFIK south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["JC","FC","BBB","DDD"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"north east GFIK south","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["JC", "FC", "BBB", "DDD", "GFIK"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zc7dcccccccccccccccccccccccccccccccccccccccccccctvoaccccccccccccccccccccccccccccccccccccccccccccxtvurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvgmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmap33333333333333333333333333333333333333333333obnhrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"north east GFIK south","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-of-five stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","==="],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"north"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" east"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" HALT"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" south"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"north"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" HALT"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" south"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [fifth-before-first whole, fifth-before-first whole 0 many-stops, fifth-before-first whole 0 list-order, fifth-before-first whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"tea|milk\n\nsugar","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea|milk\n\nsugar","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\n\n","<eot>","User:","@@"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"tea|milk","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea|milk","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\n\n","<eot>","|"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"tea","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\n\n", "<eot>", "|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["|","@@","User:","<eot>"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"tea","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["|", "@@", "User:", "<eot>", "\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["|"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"tea","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":2,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"tea","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":2,"prompt_tokens":73,"total_tokens":75,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"WNaXmilkBBVugaQ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"WNaXmilkBBVugaQ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["BB","DNPWF","JVNQC","HH"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"WNaXmilk","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["BB", "DNPWF", "JVNQC", "HH", "X"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "hyfruccccccccccccccccccccccccccccccccccccccccccc3z3b3ccccccccccccccccccccccccccccccccccccccccccchkz3nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcrlqsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblwcge3333333333333333333333333333333333333333333afe6brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"WNaXmilk","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [fifth-before-first stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"tea"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"|"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"milk"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"\n\n"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"sugar"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"tea"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"|"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"milk"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"sugar"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [fifth-before-first stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\n\n","<eot>","User:","@@"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"tea"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"|"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"milk"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":4,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"tea"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"|"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"milk"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":4,"prompt_tokens":73,"total_tokens":77,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001335}}

        data: [DONE]

- stopcheck:
    cells: [choices-three whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"left right ### up","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"left right ### up","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":2,"message":{"role":"assistant","content":"left right ### up","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":15,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": false, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"left right ### up","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"left right ### up","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":2,"message":{"content":"left right ### up","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":15,"prompt_tokens":73,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [choices-three whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["###"],"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"left right ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":1,"message":{"role":"assistant","content":"left right ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"},{"index":2,"message":{"role":"assistant","content":"left right ","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"stop"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": false, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"message":{"content":"left right ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":1,"message":{"content":"left right ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"stop","index":2,"message":{"content":"left right ","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [choices-three stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":15,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":15,"prompt_tokens":73,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001995}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["###"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001635}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream]
    role: control
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":15,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":15,"prompt_tokens":73,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001995}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream]
    role: reply
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["###"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001635}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 several-choices]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" ###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":5,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" ###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 several-choices]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["###"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6elcccccccccccccccccccccccccccccccccccccccccccca2e3ccccccccccccccccccccccccccccccccccccccccccccbtglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7uhcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavdz33333333333333333333333333333333333333333333337qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6rhlccccccccccccccccccccccccccccccccccccccccccca27k3cccccccccccccccccccccccccccccccccccccccccccbtz3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavknz3333333333333333333333333333333333333333333333lqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"###"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":18,"total_tokens":91,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6rhlccccccccccccccccccccccccccccccccccccccccccca27k3cccccccccccccccccccccccccccccccccccccccccccbtz3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavknz3333333333333333333333333333333333333333333333lqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"###"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":18,"prompt_tokens":73,"total_tokens":91,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00002175}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6rhlccccccccccccccccccccccccccccccccccccccccccca27k3cccccccccccccccccccccccccccccccccccccccccccbtz3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavknz3333333333333333333333333333333333333333333333lqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["###"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":12,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6rhlccccccccccccccccccccccccccccccccccccccccccca27k3cccccccccccccccccccccccccccccccccccccccccccbtz3lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavknz3333333333333333333333333333333333333333333333lqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":12,"prompt_tokens":73,"total_tokens":85,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001815}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6rzzzlccccccccccccccccccccccccccccccccccccccccca27nnn3cccccccccccccccccccccccccccccccccccccccccbtzwwwlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utgggcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavkuuuz33333333333333333333333333333333333333333333zzzqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"#"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":24,"total_tokens":97,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6rzzzlccccccccccccccccccccccccccccccccccccccccca27nnn3cccccccccccccccccccccccccccccccccccccccccbtzwwwlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utgggcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavkuuuz33333333333333333333333333333333333333333333zzzqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"#"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":24,"prompt_tokens":73,"total_tokens":97,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00002535}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6rzzzlccccccccccccccccccccccccccccccccccccccccca27nnn3cccccccccccccccccccccccccccccccccccccccccbtzwwwlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utgggcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavkuuuz33333333333333333333333333333333333333333333zzzqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["###"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":18,"total_tokens":91,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["###"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6rzzzlccccccccccccccccccccccccccccccccccccccccca27nnn3cccccccccccccccccccccccccccccccccccccccccbtzwwwlrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7utgggcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavkuuuz33333333333333333333333333333333333333333333zzzqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":18,"prompt_tokens":73,"total_tokens":91,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00002175}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6jlcccccccccccccccccccccccccccccccccccccccccccca233ccccccccccccccccccccccccccccccccccccccccccccbtelrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7u3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavvz3333333333333333333333333333333333333333333333cqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" AAA"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" AAA"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" AAA"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" up"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":15,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6jlcccccccccccccccccccccccccccccccccccccccccccca233ccccccccccccccccccccccccccccccccccccccccccccbtelrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7u3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavvz3333333333333333333333333333333333333333333333cqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" AAA"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" AAA"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" AAA"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" up"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":15,"prompt_tokens":73,"total_tokens":88,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001995}}

        data: [DONE]

- stopcheck:
    cells: [choices-three stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"d6jlcccccccccccccccccccccccccccccccccccccccccccca233ccccccccccccccccccccccccccccccccccccccccccccbtelrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7u3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavvz3333333333333333333333333333333333333333333333cqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":3,"stop":["AAA"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":"left"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" right"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":null,"delta":{"content":" "}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":2,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":9,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["AAA"], "max_tokens": 64, "temperature": 0.1, "n": 3, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "d6jlcccccccccccccccccccccccccccccccccccccccccccca233ccccccccccccccccccccccccccccccccccccccccccccbtelrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7u3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbavvz3333333333333333333333333333333333333333333333cqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":"left"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" right"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":2,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":9,"prompt_tokens":73,"total_tokens":82,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001635}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"do re mi","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"},{"index":1,"message":{"role":"assistant","content":"do re mi","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"message":{"content":"do re mi","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"length","index":1,"message":{"content":"do re mi","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [choices-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"message":{"role":"assistant","content":"do re mi","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"},{"index":1,"message":{"role":"assistant","content":"do re mi","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"}],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": false, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1767225600,"model":"openai","object":"chat.completion","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"message":{"content":"do re mi","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null},{"finish_reason":"length","index":1,"message":{"content":"do re mi","role":"assistant","annotations":[],"refusal":null},"provider_specific_fields":{},"logprobs":null}],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}'
- stopcheck:
    cells: [choices-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream]
    role: control
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream]
    role: reply
    attempt: 1
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream 0 several-choices]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream 0 several-choices]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":3,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"length","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":3,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":3,"prompt_tokens":73,"total_tokens":76,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001275}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" fa"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" fa"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" fa"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" fa"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [choices-at-limit stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0.1,"n":2,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" fa"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":"do"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" re"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" mi"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":null,"delta":{"content":" fa"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":1,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":10,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0.1, "n": 2, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "c2ggccccccccccccccccccccccccccccccccccccccccccccvy74ccccccccccccccccccccccccccccccccccccccccccccufwqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrwtjgbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbawhl33333333333333333333333333333333333333333333wyy4rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" fa"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":"do"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" re"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" mi"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":1,"delta":{"content":" fa"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612852,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":10,"prompt_tokens":73,"total_tokens":83,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001695}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-sentence stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"lctcwccccccccccccccccccccccccccccccccccccccccccc4cf2hccccccccccccccccccccccccccccccccccccccccccc6ygstrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryelgfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvi6tm3333333333333333333333333333333333333333333kg6d2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"It"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" was"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" a"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" dark"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" night"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lctcwccccccccccccccccccccccccccccccccccccccccccc4cf2hccccccccccccccccccccccccccccccccccccccccccc6ygstrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryelgfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvi6tm3333333333333333333333333333333333333333333kg6d2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" was"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" dark"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" night"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-sentence stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\nlctcwccccccccccccccccccccccccccccccccccccccccccc4cf2hccccccccccccccccccccccccccccccccccccccccccc6ygstrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryelgfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvi6tm3333333333333333333333333333333333333333333kg6d2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"It"}}],"system_fingerprint":"fp_0000000000","usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nlctcwccccccccccccccccccccccccccccccccccccccccccc4cf2hccccccccccccccccccccccccccccccccccccccccccc6ygstrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrryelgfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbvi6tm3333333333333333333333333333333333333333333kg6d2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"It"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: APIConnectionError: OpenAIException - Stream ended before a finish_reason was received", "type": "internal_server_error", "param": null, "code": "500"}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-before-a-stop stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"cpfkicccccccccccccccccccccccccccccccccccccccccccseqpycccccccccccccccccccccccccccccccccccccccccccf37barrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcauqobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvs3k3333333333333333333333333333333333333333333wdqabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"x"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" ="}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" 1"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":";"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":" y"}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":"stop","delta":{}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[],"system_fingerprint":"fp_0000000000","usage":{"prompt_tokens":73,"completion_tokens":6,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0}}}

            data: [DONE]

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "cpfkicccccccccccccccccccccccccccccccccccccccccccseqpycccccccccccccccccccccccccccccccccccccccccccf37barrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcauqobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvs3k3333333333333333333333333333333333333333333wdqabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" ="},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" 1"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":";"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" y"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-before-a-stop stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"<upstream>stream-unfinished</upstream>\ncpfkicccccccccccccccccccccccccccccccccccccccccccseqpycccccccccccccccccccccccccccccccccccccccccccf37barrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcauqobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvs3k3333333333333333333333333333333333333333333wdqabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":[";"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"role":"assistant","content":"","refusal":null}}],"system_fingerprint":"fp_0000000000","usage":null}

            data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-mini","choices":[{"index":0,"logprobs":null,"finish_reason":null,"delta":{"content":"x"}}],"system_fingerprint":"fp_0000000000","usage":null}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": [";"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\ncpfkicccccccccccccccccccccccccccccccccccccccccccseqpycccccccccccccccccccccccccccccccccccccccccccf37barrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrcauqobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxvs3k3333333333333333333333333333333333333333333wdqabrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cmpl-[redacted]","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-[redacted]","created":1798612851,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"x"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: APIConnectionError: OpenAIException - Stream ended before a finish_reason was received", "type": "internal_server_error", "param": null, "code": "500"}}

        data: [DONE]

...
