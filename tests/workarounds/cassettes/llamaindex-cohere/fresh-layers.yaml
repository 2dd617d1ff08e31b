# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llamaindex-cohere, protocol: stdio, model: command-r7b-12-2024, version: 0.9.0, scripted: true, recorded_at: '2026-12-30T06:35:06Z', release: 4}
  exchanges: 8
  cells:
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
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":1,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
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
        {"delta": "Yes"}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":1,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}}'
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
        {"delta": "Yes"}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":1,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Yes"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}},"finish_reason":"MAX_TOKENS"}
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
        {"delta": ""}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":1,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/stream+json]
        body:
          string: |
            {"is_finished":false,"event_type":"stream-start","generation_id":"00000000-0000-4000-8000-000000000000"}
            {"is_finished":false,"event_type":"text-generation","text":"Yes"}
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"Yes","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"tercccccccccccccccccccccccccccccccccccccccccccccvw3cccccccccccccccccccccccccccccccccccccccccccccgavrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhkobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2d3333333333333333333333333333333333333333333333ci2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"Yes"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":1},"tokens":{"input_tokens":73,"output_tokens":1}}},"finish_reason":"MAX_TOKENS"}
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
        {"delta": ""}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":7,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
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
        {"delta": "oak, ash, elm, yew"}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":7,"stream":false}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}}'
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
        {"delta": "oak, ash, elm, yew"}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":7,"stream":true}'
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
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}},"finish_reason":"MAX_TOKENS"}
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
        {"delta": ""}
        {"finish": "MAX_TOKENS"}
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
        body: '{"message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr","model":"command-r7b-12-2024","chat_history":[],"max_tokens":7,"stream":true}'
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
            {"is_finished":true,"event_type":"stream-end","response":{"response_id":"00000000-0000-4000-8000-000000000000","text":"oak, ash, elm, yew","generation_id":"00000000-0000-4000-8000-000000000000","chat_history":[{"role":"USER","message":"fece3e7edcccccccccccccccccccccccccccccccccccccccswswewewmccccccccccccccccccccccccccccccccccccccc5aaaqaraqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrokpkmkmkcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbydrdmdsd2333333333333333333333333333333333333333pieiaieijrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"},{"role":"CHATBOT","message":"oak, ash, elm, yew"}],"finish_reason":"MAX_TOKENS","meta":{"api_version":{"version":"1"},"billed_units":{"input_tokens":73,"output_tokens":7},"tokens":{"input_tokens":73,"output_tokens":7}}},"finish_reason":"MAX_TOKENS"}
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
        {"delta": ""}
        {"finish": "MAX_TOKENS"}
