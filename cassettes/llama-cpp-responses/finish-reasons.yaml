# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T05:06:08Z', release: 4}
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
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_slQKxnTob0RPFY66UbGtMFvt8ZDA4Hjx","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"id":"msg_aQNLy7gzT0nIIUpu9mTlFAPnPSPMMreW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":18}}}'
- stopcheck:
    cells: [no-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_dWqM9TeTzucbJ7X9Evt0wtfmTNMo2iN7","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"id":"msg_TY1l48sLxkvIaMfs28BDE4iDwtqvSFqv","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [no-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Fjym2RWycI2aDsbRDmMdX6yQh40hfLFt","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Fjym2RWycI2aDsbRDmMdX6yQh40hfLFt","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","delta":"END"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","delta":" tail"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","text":"Hello,END tail"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Fjym2RWycI2aDsbRDmMdX6yQh40hfLFt","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_RvTcRrQsEKx1L5KUWExqnMt1cCdlIYHE","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [no-stop stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_xmoOA0PwLSSn6AEopaSMMXFC97JoyHgj","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_xmoOA0PwLSSn6AEopaSMMXFC97JoyHgj","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","delta":"END"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","delta":" tail"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","text":"Hello,END tail"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_xmoOA0PwLSSn6AEopaSMMXFC97JoyHgj","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_lYfUKqVj1w942zZeN1ng9KNe6V17uEdf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-without-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_nLiEGTXMrPaShmp4HUn4WMAKta6lopYx","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"id":"msg_xXXEYYTIYSAUTGb51Iw5z0D4QE5Dzc6Q","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":18}}}'
- stopcheck:
    cells: [limit-without-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_ZJOQVVzc1nxMTob8qGpoGSumJaRUVulw","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"id":"msg_HbyuYFl6Pt9F4bA45aiNproz35JHKZJw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-without-stop whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_zV0vnsimQwznHBfYS1HPYPP4E2gPFVVi","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,END tail"}],"id":"msg_BuRqtV9NNdBhAqZaYLwa028ulpOohu0N","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":5,"total_tokens":343,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [limit-without-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_157pEFZVwKwjyyGBflkrEe9ql6ZE7WXk","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_157pEFZVwKwjyyGBflkrEe9ql6ZE7WXk","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","delta":","}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","text":"Hello,"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_157pEFZVwKwjyyGBflkrEe9ql6ZE7WXk","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_iS2JgDWZN48EjuQcezDPUsSSUXKJIy21","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [limit-without-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "tecqccccccccccccccccccccccccccccccccccccccccccccnwp5ccccccccccccccccccccccccccccccccccccccccccccda6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjd33333333333333333333333333333333333333333333mi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 2, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ZmjqT9SHxqOVSHweSVynurFuWU4XczFf","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ZmjqT9SHxqOVSHweSVynurFuWU4XczFf","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","delta":","}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","text":"Hello,"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ZmjqT9SHxqOVSHweSVynurFuWU4XczFf","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_NAggvQAjiIEyucq0UKTIdmQ7Y1nKlrSh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello,"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":2,"total_tokens":340,"input_tokens_details":{"cached_tokens":337}}}}

...
