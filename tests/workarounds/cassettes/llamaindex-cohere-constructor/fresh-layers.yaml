# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llamaindex-cohere-constructor, protocol: stdio, model: command-r7b-12-2024, version: 0.9.0, scripted: true, recorded_at: '2026-12-30T06:35:17Z', release: 4}
  exchanges: 12
  cells:
    limit-of-one whole:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
    limit-of-one whole 0 at-limit:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-of-one whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-of-one","emits":["Yes",","," gladly"]}'}
    limit-of-one stream:
      fingerprint: 239e585eee9d
      recording: 0
      way: scripted
      stops:
      - []
      backing: {limit-not-forwarded: 1}
    limit-in-a-list whole:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      backing: {limit-not-forwarded: 2}
    limit-in-a-list whole 0 at-limit:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: limit-in-a-list whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-a-list","emits":["oak",","," ash",","," elm",","," yew",","," fir"]}'}
    limit-in-a-list stream:
      fingerprint: 3362dbe3a6e0
      recording: 0
      way: scripted
      stops:
      - []
      backing: {limit-not-forwarded: 3}
interactions:
- stopcheck:
    cells: [limit-of-one whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes, gladly"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-of-one whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes, gladly"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-of-one whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes, gladly"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-of-one whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "Yes, gladly"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-of-one stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Yes"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" gladly"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}},"finish_reason":"COMPLETE"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "Yes"}
        {"delta": ","}
        {"delta": " gladly"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-of-one stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Yes"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" gladly"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes, gladly","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes, gladly"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":4},"tokens":{"input_tokens":73,"output_tokens":4}}},"finish_reason":"COMPLETE"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 1, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "Yes"}
        {"delta": ","}
        {"delta": " gladly"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew, fir"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew, fir"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew, fir"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}}'
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 64, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": "oak, ash, elm, yew, fir"}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"oak"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" ash"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" elm"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" yew"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" fir"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}},"finish_reason":"COMPLETE"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ","}
        {"delta": " fir"}
        {"delta": ""}
        {"finish": "COMPLETE"}
- stopcheck:
    cells: [limit-in-a-list stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: cohere-v1, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"oak"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" ash"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" elm"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" yew"}
            {"is_finished":false,"event_type":"text-generation","text":","}
            {"is_finished":false,"event_type":"text-generation","text":" fir"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew, fir","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew, fir"}],"finish_reason":"COMPLETE","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":10},"tokens":{"input_tokens":73,"output_tokens":10}}},"finish_reason":"COMPLETE"}
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_tokens": 7, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta": ""}
        {"delta": "oak"}
        {"delta": ","}
        {"delta": " ash"}
        {"delta": ","}
        {"delta": " elm"}
        {"delta": ","}
        {"delta": " yew"}
        {"delta": ","}
        {"delta": " fir"}
        {"delta": ""}
        {"finish": "COMPLETE"}
