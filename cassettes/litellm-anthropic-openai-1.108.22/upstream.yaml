# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: litellm-anthropic-openai, protocol: anthropic, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-27T11:41:43Z', release: 3}
  - {provider: litellm-anthropic-openai, protocol: anthropic, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-30T05:05:23Z', release: 4}
  exchanges: 40
  cells:
    stops-ignored whole:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    stops-ignored stream:
      fingerprint: 72a8bd939635
      recording: 0
      way: scripted
      stops:
      - [END]
    retry whole:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    retry stream:
      fingerprint: 68aa56738c4d
      recording: 0
      way: scripted
      stops:
      - [END]
    connection-drops stream:
      fingerprint: 8a0223700d7c
      recording: 0
      way: scripted
      stops:
      - [END]
    connection-drops stream 0 again:
      fingerprint: 8a0223700d7c
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: connection-drops stream, attempt: 0, code: again, mode: stream}
    stream-is-unfinished stream:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - [END]
    stream-is-unfinished stream 0 again:
      fingerprint: d860580da872
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: stream-is-unfinished stream, attempt: 0, code: again, mode: stream}
    text-with-finish stream:
      fingerprint: 73e35711a626
      recording: 0
      way: scripted
      stops:
      - [END]
    bytes-split whole:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 2}
    bytes-split whole 0 non-ascii:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e614f4d7665"},{"bytes":"2050434a50474b"},{"bytes":"2051484642"},{"bytes":"454e44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split whole 0 upstream-bytes-split:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: upstream-bytes-split, mode: whole, case: "{\"id\":\"bytes-split\",\"emits\":[\"naïve\",\" 日本\",\" \U0001F642\",\"END\",\" tail\"],\"stop\":[\"END\"]}"}
    bytes-split whole 0 other-tokens:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      varies: {cell: bytes-split whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e61c3af7665"},{"bytes":"20e697a5e69cac"},{"bytes":"20f09f9982"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"207461696c"}],"stop":["END"],"upstream":"bytes-split"}'}
    bytes-split whole 0 stop-text:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [CFB]
      varies: {cell: bytes-split whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"bytes-split","emits":[{"bytes":"6e6152517665"},{"bytes":"2053484f534b50"},{"bytes":"20554d4a47"},{"bytes":"434642"},{"bytes":"207461696c"}],"stop":["CFB"],"upstream":"bytes-split"}'}
    bytes-split stream:
      fingerprint: a755a50c4e9c
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {stop-not-forwarded: 3}
    newline-in-stop whole:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
    newline-in-stop whole 0 split-match:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: {cell: newline-in-stop whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a526573756c743a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}'}
    newline-in-stop whole 0 other-tokens:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      varies: {cell: newline-in-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"newline-in-stop","emits":[{"bytes":"416374"},{"bytes":"0a"},{"bytes":"52"},{"bytes":"65"},{"bytes":"73"},{"bytes":"75"},{"bytes":"6c"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"206e6f6e65"}],"stop":["\nResult:"]}'}
    newline-in-stop whole 0 stop-text:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - [BFGIKHJD]
      varies: {cell: newline-in-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"newline-in-stop","emits":[{"bytes":"41634a"},{"bytes":"42"},{"bytes":"4647494b484a"},{"bytes":"44"},{"bytes":"206e6f6e47"}],"stop":["BFGIKHJD"]}'}
    newline-in-stop stream:
      fingerprint: 52bf306c422a
      recording: 0
      way: scripted
      stops:
      - - "\nResult:"
      backing: {stop-not-forwarded: 1}
    finish-twice stream:
      fingerprint: 19a1ff166da1
      recording: 1
      way: scripted
      stops:
      - [END]
    finish-twice-at-limit stream:
      fingerprint: 7e386a6695d2
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"one two END three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [stops-ignored whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":87}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":6},"content":[{"type":"text","text":"one two END three"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" E","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"ND","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f7f80d40-ea26-4859-a556-5badc6a78141","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " E"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ND"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [stops-ignored stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" E","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"ND","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two END three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":87}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stop-ignored</upstream>\nnwyudccccccccccccccccccccccccccccccccccccccccccc5csnlcccccccccccccccccccccccccccccccccccccccccccqeikqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfsyutbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmrsg33333333333333333333333333333333333333333333vvjjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_48450083-8198-4db4-8784-324a49859992","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " E"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ND"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 81, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [retry whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"a END b","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"a END b"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [retry whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"litellm.BadRequestError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted."}}'
- stopcheck:
    cells: [retry stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a END b","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"a END b","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"a END b","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"a END b","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "sgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_355781f5-299a-4eaa-bbd8-5c5985f7d076","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [retry stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-responses, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 503, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"error":{"message":"The service is unavailable. Try again","type":"invalid_request_error","param":null,"code":null}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>fails-once</upstream>\nsgmccccccccccccccccccccccccccccccccccccccccccccci6tccccccccccccccccccccccccccccccccccccccccccccca2crrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp46bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhw333333333333333333333333333333333333333333333fnfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 503, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"litellm.BadRequestError: OpenAIException - The service is unavailable. Try again\n\nLiteLLM: model group ''openai'' failed with the error above. No fallback was attempted."}}'
- stopcheck:
    cells: [connection-drops stream, stream-is-unfinished stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" b","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"a b END","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"a b END","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"a b END","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"a b END","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "smgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e105a54e-162c-4d93-96b6-678c6002c218","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " b"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [connection-drops stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-responses
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c1d7875f-ba68-4bb7-bfb8-58d2840512cc","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>"}}

- stopcheck:
    cells: [connection-drops stream 0 again]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck:
        protocol: openai-responses
        mode: stream
        breakdown: [cut, the reply broke off]
      request:
        method: POST
        uri: http://127.0.0.1/v1/responses
        headers:
          content-type: [application/json]
          accept: ['*/*']
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-cut</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_b29e5ba7-a9a9-4541-9dd3-26a5c44fedd1","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "Response payload is not completed: <TransferEncodingError: 400, message='Not enough data to satisfy transfer length header.'>"}}

- stopcheck:
    cells: [stream-is-unfinished stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_34be729a-b22f-48da-86a2-2882168ae580","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "litellm.APIConnectionError: openai closed the responses stream before any terminal event (response.completed, response.incomplete or response.failed)"}}

- stopcheck:
    cells: [stream-is-unfinished stream 0 again]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"a","logprobs":[]}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>stream-unfinished</upstream>\nsmgcccccccccccccccccccccccccccccccccccccccccccccit6cccccccccccccccccccccccccccccccccccccccccccccac2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp64bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwh333333333333333333333333333333333333333333333ffnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f857e761-409e-458d-8add-5e7d32671425","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "a"}}

        event: error
        data: {"type": "error", "error": {"type": "api_error", "message": "litellm.APIConnectionError: openai closed the responses stream before any terminal event (response.completed, response.incomplete or response.failed)"}}

- stopcheck:
    cells: [text-with-finish stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_ecf0c06c-b5bd-4b49-8a59-4aa057888621","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [text-with-finish stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":8,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":9,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"one two three","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":82,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":86}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>text-with-finish</upstream>\nnwdccccccccccccccccccccccccccccccccccccccccccccc5clcccccccccccccccccccccccccccccccccccccccccccccqeqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfstbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmg3333333333333333333333333333333333333333333333vjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f11c286a-615a-47b1-9f1f-ae2c22b813bf","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 82, "output_tokens": 4}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split whole, bytes-split whole 0 upstream-bytes-split]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":73,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":6,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":79}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"openai\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":6},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":81,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":6,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":87}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"openai\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":81,\"output_tokens\":6},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 non-ascii]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"naOMve PCJPGK QHFBEND tail","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "gavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"naOMve PCJPGK QHFBEND tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 non-ascii]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"naOMve PCJPGK QHFBEND tail","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":87}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\ngavcqcccccccccccccccccccccccccccccccccccccccccccfm6p5ccccccccccccccccccccccccccccccccccccccccccceyn6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmnldzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2jpjd3333333333333333333333333333333333333333333lru4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":6},"content":[{"type":"text","text":"naOMve PCJPGK QHFBEND tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 upstream-bytes-split]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":73,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":6,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":79}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"openai\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":6},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 other-tokens]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":73,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":8,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":81}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"openai\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":73,\"output_tokens\":8},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 other-tokens]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":81,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":8,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":89}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwgkdqcccccccccccccccccccccccccccccccccccccccccewtlto5cccccccccccccccccccccccccccccccccccccccccw2if2vorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxkqtzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvi7otd333333333333333333333333333333333333333334qeug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"openai\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":81,\"output_tokens\":8},\"content\":[{\"type\":\"text\",\"text\":\"naïve 日本 \U0001F642END tail\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
- stopcheck:
    cells: [bytes-split whole 0 stop-text]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"naRQve SHOSKP UMJGCFB tail","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "eadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"naRQve SHOSKP UMJGCFB tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split whole 0 stop-text]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"naRQve SHOSKP UMJGCFB tail","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":87}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["CFB"], "max_tokens": 64, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\neadnqcccccccccccccccccccccccccccccccccccccccccccwalr5ccccccccccccccccccccccccccccccccccccccccccchsdoorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6443zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgjg5d3333333333333333333333333333333333333333333uxh2frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":81,"output_tokens":6},"content":[{"type":"text","text":"naRQve SHOSKP UMJGCFB tail"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [bytes-split stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: response.created\ndata: {\"type\":\"response.created\",\"sequence_number\":0,\"response\":{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"in_progress\",\"error\":null,\"incomplete_details\":null,\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"sequence_number\":1,\"output_index\":0,\"item\":{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"in_progress\",\"content\":[]}}\n\nevent: response.content_part.added\ndata: {\"type\":\"response.content_part.added\",\"sequence_number\":2,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"text\":\"\",\"annotations\":[],\"logprobs\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":3,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\"naïve\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":4,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" 日本\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":5,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" \U0001F642\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":6,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\"END\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":7,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" tail\",\"logprobs\":[]}\n\nevent: response.output_text.done\ndata: {\"type\":\"response.output_text.done\",\"sequence_number\":8,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"text\":\"naïve 日本 \U0001F642END tail\",\"logprobs\":[]}\n\nevent: response.content_part.done\ndata: {\"type\":\"response.content_part.done\",\"sequence_number\":9,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"sequence_number\":10,\"output_index\":0,\"item\":{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"sequence_number\":11,\"response\":{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":73,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":6,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":79}}}\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e46d4f74-9daa-4ddf-993d-4e44630dde47","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [bytes-split stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "event: response.created\ndata: {\"type\":\"response.created\",\"sequence_number\":0,\"response\":{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"in_progress\",\"error\":null,\"incomplete_details\":null,\"output\":[],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":null}}\n\nevent: response.output_item.added\ndata: {\"type\":\"response.output_item.added\",\"sequence_number\":1,\"output_index\":0,\"item\":{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"in_progress\",\"content\":[]}}\n\nevent: response.content_part.added\ndata: {\"type\":\"response.content_part.added\",\"sequence_number\":2,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"text\":\"\",\"annotations\":[],\"logprobs\":[]}}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":3,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\"naïve\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":4,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" 日本\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":5,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" \U0001F642\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":6,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\"END\",\"logprobs\":[]}\n\nevent: response.output_text.delta\ndata: {\"type\":\"response.output_text.delta\",\"sequence_number\":7,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"delta\":\" tail\",\"logprobs\":[]}\n\nevent: response.output_text.done\ndata: {\"type\":\"response.output_text.done\",\"sequence_number\":8,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"text\":\"naïve 日本 \U0001F642END tail\",\"logprobs\":[]}\n\nevent: response.content_part.done\ndata: {\"type\":\"response.content_part.done\",\"sequence_number\":9,\"item_id\":\"msg_00000000-0000-4000-8000-000000000000\",\"output_index\":0,\"content_index\":0,\"part\":{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}}\n\nevent: response.output_item.done\ndata: {\"type\":\"response.output_item.done\",\"sequence_number\":10,\"output_index\":0,\"item\":{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}}\n\nevent: response.completed\ndata: {\"type\":\"response.completed\",\"sequence_number\":11,\"response\":{\"id\":\"resp_00000000-0000-4000-8000-000000000000\",\"object\":\"response\",\"created_at\":1767225600,\"model\":\"gpt-4o-mini\",\"status\":\"completed\",\"error\":null,\"incomplete_details\":null,\"output\":[{\"id\":\"msg_00000000-0000-4000-8000-000000000000\",\"type\":\"message\",\"role\":\"assistant\",\"status\":\"completed\",\"content\":[{\"type\":\"output_text\",\"text\":\"naïve 日本 \U0001F642END tail\",\"annotations\":[],\"logprobs\":[]}]}],\"parallel_tool_calls\":true,\"tool_choice\":\"auto\",\"tools\":[],\"usage\":{\"input_tokens\":81,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":6,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":87}}}\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>bytes-split</upstream>\n5wwcqcccccccccccccccccccccccccccccccccccccccccccewtp5cccccccccccccccccccccccccccccccccccccccccccw2i6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7rxdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgvijd33333333333333333333333333333333333333333334qe4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3715f91a-4627-405a-b557-a336abd8147c","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "na\u00efve"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \u65e5\u672c"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " \ud83d\ude42"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " tail"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 81, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["\nResult:"], "max_tokens": 64, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 split-match]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 split-match]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":4,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":77}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["\nResult:"], "max_tokens": 64, "messages": [{"role": "user", "content": "2sccccccccccccccccccccccccccccccccccccccccccccccsakccccccccccccccccccccccccccccccccccccccccccccczi7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrv6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjv333333333333333333333333333333333333333333333btyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":4},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 other-tokens]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":84}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":11},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 other-tokens]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":11,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":84}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["\nResult:"], "max_tokens": 64, "messages": [{"role": "user", "content": "2zj3h6angcccccccccccccccccccccccccccccccccccccccsye3m2ws4kcccccccccccccccccccccccccccccccccccccczr5o4ebcb7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrruktu5zty6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3cxd7k32v33333333333333333333333333333333333333bag7cfwrtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":11},"content":[{"type":"text","text":"Act\nResult: none"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 stop-text]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"AcJBFGIKHJD nonG","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"AcJBFGIKHJD nonG"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop whole 0 stop-text]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: '{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"AcJBFGIKHJD nonG","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}'
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["BFGIKHJD"], "max_tokens": 64, "messages": [{"role": "user", "content": "mfedycccccccccccccccccccccccccccccccccccccccccccnhao3cccccccccccccccccccccccccccccccccccccccccccl4tvcrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr44btkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaxwtm3333333333333333333333333333333333333333333mpg7orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDo4MjBkN2VmZDRhMDJiYTYwZTRiMjkwMjE1NDRmYjc3YjM5ZGQxOGJkYjNhYzcxZGY5NDdmMTkyZmYzMjU2YjQ2O3Jlc3BvbnNlX2lkOnJlc3BfMDAwMDAwMDAtMDAwMC00MDAwLTgwMDAtMDAwMDAwMDAwMDAw","type":"message","role":"assistant","model":"openai","stop_sequence":null,"usage":{"input_tokens":73,"output_tokens":6},"content":[{"type":"text","text":"AcJBFGIKHJD nonG"}],"stop_reason":"end_turn","stop_details":null}'
- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"Act","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"\n","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"Result","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":":","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" none","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"Act\nResult: none","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_b5efba81-10fd-4d0b-8aa8-71fa2e168efc","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Act"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\n"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Result"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": ":"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " none"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [newline-in-stop stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: |+
            event: response.created
            data: {"type":"response.created","sequence_number":0,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"in_progress","error":null,"incomplete_details":null,"output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null}}

            event: response.output_item.added
            data: {"type":"response.output_item.added","sequence_number":1,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"in_progress","content":[]}}

            event: response.content_part.added
            data: {"type":"response.content_part.added","sequence_number":2,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]}}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"Act","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"\n","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"Result","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":":","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" none","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"Act\nResult: none","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":9,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":10,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":11,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":"Act\nResult: none","annotations":[],"logprobs":[]}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":79}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["\nResult:"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "2zigccccccccccccccccccccccccccccccccccccccccccccsyh4kccccccccccccccccccccccccccccccccccccccccccczrub7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrru2y6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw3h2v3333333333333333333333333333333333333333333baxtyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_a22b05ac-1fe0-4066-8993-2de59b1b34a6","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Act"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "\n"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Result"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": ":"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " none"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 6}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [finish-twice stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_3db06832-fb53-4943-a541-aad6ed20ebc6","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [finish-twice stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":64,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":86}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 64, "stream": true, "messages": [{"role": "user", "content": "<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_b362f0f6-7465-442a-b197-229331ff838d","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 81, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [finish-twice-at-limit stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":73,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":78}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "nwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_f2ded1c2-784e-4c45-8252-8d4bca35bcc2","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 73, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

- stopcheck:
    cells: [finish-twice-at-limit stream]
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
        body: '{"model":"gpt-4o-mini","input":[{"type":"message","role":"user","content":[{"type":"input_text","text":"<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}],"include":["reasoning.encrypted_content"],"max_output_tokens":16,"stream":true}'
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
            data: {"type":"response.output_text.delta","sequence_number":3,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":"one","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":4,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" two","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":5,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" END","logprobs":[]}

            event: response.output_text.delta
            data: {"type":"response.output_text.delta","sequence_number":6,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"delta":" three","logprobs":[]}

            event: response.output_text.done
            data: {"type":"response.output_text.done","sequence_number":7,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"text":"one two END three","logprobs":[]}

            event: response.content_part.done
            data: {"type":"response.content_part.done","sequence_number":8,"item_id":"msg_00000000-0000-4000-8000-000000000000","output_index":0,"content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}}

            event: response.output_item.done
            data: {"type":"response.output_item.done","sequence_number":9,"output_index":0,"item":{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}}

            event: response.completed
            data: {"type":"response.completed","sequence_number":10,"response":{"id":"resp_00000000-0000-4000-8000-000000000000","object":"response","created_at":1767225600,"model":"gpt-4o-mini","status":"completed","error":null,"incomplete_details":null,"output":[{"id":"msg_00000000-0000-4000-8000-000000000000","type":"message","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"one two END three"}],"status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":81,"input_tokens_details":{"cached_tokens":0},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":86}}}

  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2026-10-21']
    body: '{"model": "openai", "stop_sequences": ["END"], "max_tokens": 2, "stream": true, "messages": [{"role": "user", "content": "<upstream>finish-twice</upstream>\nnwgdcccccccccccccccccccccccccccccccccccccccccccc5c6lccccccccccccccccccccccccccccccccccccccccccccqe2qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfs4tbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjmhg333333333333333333333333333333333333333333333vnjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e76206c7-4292-47a1-82ee-fffe61f75801","type":"message","role":"assistant","content":[],"model":"openai","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":0,"output_tokens":0,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "one"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " two"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " END"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": " three"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn", "stop_sequence": null}, "usage": {"input_tokens": 81, "output_tokens": 5}}

        event: message_stop
        data: {"type": "message_stop"}

...
