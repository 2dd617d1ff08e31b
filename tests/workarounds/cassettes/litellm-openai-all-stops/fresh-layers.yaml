# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-openai-all-stops, protocol: openai-chat, model: openai, version: 1.115.1, scripted: true, recorded_at: '2026-12-30T06:36:17Z', release: 4}
  exchanges: 8
  cells:
    fifth-of-five whole:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
    fifth-of-five stream:
      fingerprint: 77a8b8a8f344
      recording: 0
      way: scripted
      stops:
      - ['Q:', 'A:', '---', ===, HALT]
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
interactions:
- stopcheck:
    cells: [fifth-of-five whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","===","HALT"],"max_tokens":64}'
      response:
        status: {code: 400, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"stop: at most 4 stop sequences are allowed, and there are 5","type":"invalid_request_error","param":"stop","code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - stop: at most 4 stop sequences are allowed, and there are 5\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":"stop","code":"400"}}'
- stopcheck:
    cells: [fifth-of-five stream]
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
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"north"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" east"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" HALT"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":" south"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":5,"prompt_tokens":73,"total_tokens":78,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001395}}

        data: [DONE]

- stopcheck:
    cells: [fifth-of-five stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["Q:","A:","---","===","HALT"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 400, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"stop: at most 4 stop sequences are allowed, and there are 5","type":"invalid_request_error","param":"stop","code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["Q:", "A:", "---", "===", "HALT"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zcjdcccccccccccccccccccccccccccccccccccccccccccctv5accccccccccccccccccccccccccccccccccccccccccccxtnurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmvsmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdmyp33333333333333333333333333333333333333333333obehrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - stop: at most 4 stop sequences are allowed, and there are 5\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":"stop","code":"400"}}'
- stopcheck:
    cells: [fifth-before-first whole]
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
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\n\n","<eot>","User:","@@","|"],"max_tokens":64}'
      response:
        status: {code: 400, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"stop: at most 4 stop sequences are allowed, and there are 5","type":"invalid_request_error","param":"stop","code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - stop: at most 4 stop sequences are allowed, and there are 5\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":"stop","code":"400"}}'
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
        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"tea"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"|"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"milk"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"\n\n"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"index":0,"delta":{"content":"sugar"},"finish_reason":null}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"cmpl-00000000-0000-4000-8000-000000000000","created":1798612596,"model":"openai","object":"chat.completion.chunk","system_fingerprint":"fp_0000000000","choices":[],"usage":{"completion_tokens":6,"prompt_tokens":73,"total_tokens":79,"completion_tokens_details":{"reasoning_tokens":0},"cost":0.00001455}}

        data: [DONE]

- stopcheck:
    cells: [fifth-before-first stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"stop":["\n\n","<eot>","User:","@@","|"],"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 400, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"stop: at most 4 stop sequences are allowed, and there are 5","type":"invalid_request_error","param":"stop","code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "stop": ["\n\n", "<eot>", "User:", "@@", "|"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "67ferccccccccccccccccccccccccccccccccccccccccccci63n5cccccccccccccccccccccccccccccccccccccccccccttzh7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrollcmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb76c2h3333333333333333333333333333333333333333333ufe2grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 400, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.BadRequestError: OpenAIException - stop: at most 4 stop sequences are allowed, and there are 5\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":"stop","code":"400"}}'
...
