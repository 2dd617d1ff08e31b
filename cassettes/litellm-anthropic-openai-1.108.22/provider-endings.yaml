# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-openai, protocol: anthropic, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:05:23Z', release: 4}
  exchanges: 6
  cells:
    natural-end-in-other-words whole:
      fingerprint: bb90fdc49c00
      recording: 0
      way: scripted
      stops:
      - []
    natural-end-in-other-words stream:
      fingerprint: bb90fdc49c00
      recording: 0
      way: scripted
      stops:
      - []
    filtered whole:
      fingerprint: 3372483f51e6
      recording: 0
      way: scripted
      stops:
      - []
    filtered stream:
      fingerprint: 3372483f51e6
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [natural-end-in-other-words whole, filtered whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDozOGMwYWYwMDU3MzgzZDRiODIyNjlkNTkzY2M4ZjIyMTY4MTVmYjllNDI5Mjg5NGJhOGE5ODZiNjNlMWUwZDM5O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [natural-end-in-other-words whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>eos</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"incomplete","error":null,"incomplete_details":{"reason":"eos"},"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":83}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>eos</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDozOGMwYWYwMDU3MzgzZDRiODIyNjlkNTkzY2M4ZjIyMTY4MTVmYjllNDI5Mjg5NGJhOGE5ODZiNjNlMWUwZDM5O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":79,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [natural-end-in-other-words stream, filtered stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"The","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" answer","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"The answer is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "oibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_1f3b07dc-a94b-4bcc-88a6-82f6a6d1499a","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [natural-end-in-other-words stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>eos</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"The","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" answer","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"The answer is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}}

            event: response.incomplete
            data: {"type":"response.incomplete","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"incomplete","error":null,"incomplete_details":{"reason":"eos"},"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":79,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":83}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>eos</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2cc9749c-5cde-417f-9402-ed33afa2893d","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens", "stop_sequence": null}, "usage": {"input_tokens": 79, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [filtered whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>content_filter</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"incomplete","error":null,"incomplete_details":{"reason":"content_filter"},"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":86}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>content_filter</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDozOGMwYWYwMDU3MzgzZDRiODIyNjlkNTkzY2M4ZjIyMTY4MTVmYjllNDI5Mjg5NGJhOGE5ODZiNjNlMWUwZDM5O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":82,"output_tokens":4},"content":[{"type":"text","text":"The answer is"}],"stop_reason":"max_tokens","stop_details":null}'
- stopcheck:
    cells: [filtered stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>content_filter</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"The","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" answer","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" is","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"The answer is","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}}

            event: response.incomplete
            data: {"type":"response.incomplete","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"incomplete","error":null,"incomplete_details":{"reason":"content_filter"},"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The answer is"}],"status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":86}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>content_filter</upstream>\noibcccccccccccccccccccccccccccccccccccccccccccccacpcccccccccccccccccccccccccccccccccccccccccccccw27rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjl3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbu7l333333333333333333333333333333333333333333333z7urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8f461733-d82e-4146-83ae-499dd0a6c41b","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " answer"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " is"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens", "stop_sequence": null}, "usage": {"input_tokens": 82, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

...
