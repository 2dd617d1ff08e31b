# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T05:06:08Z', release: 4}
  exchanges: 7
  cells:
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 2}
    small-limit whole 0 at-limit:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      varies: {cell: small-limit whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"small-limit","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}'}
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 4}
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      backing: {wrong-finish: 3}
interactions:
- stopcheck:
    cells: [small-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_4bmO7LR9FAl8AVFAPlOopYer5HG6wxVE","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_ttQLLWzpn3bJl4Shsrbq0eGGbXQDtDz1","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_qQtjeXEat6yIjaOPcmadkCSwAhejLys6","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_Ij7vEOjnIJ1uGvp41XBbED43dn9ZSrDY","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [small-limit whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_E57ufgUFwG5ifUluHlMOmPCRg9lz72yT","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"id":"msg_FZeQYRtzE8ujnuqCMyrA7QJXjOs9RKEd","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [small-limit whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798607171,"created_at":1798607171,"id":"resp_CgKT43Dd7j1cKB246lHJ76NdGvX9EMSV","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"id":"msg_MUFBJHZsMIwE5EUA5xvaVUvZSN2mcPc5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_v2tc4T3iVJJSZoRHPmwtuSqYlM81SrSZ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_v2tc4T3iVJJSZoRHPmwtuSqYlM81SrSZ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_v2tc4T3iVJJSZoRHPmwtuSqYlM81SrSZ","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_rY2beaRBt1JDIzw6K4gTUznWwQ4Ap4u3","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_WcUdZHFzhkQLrLBrGVozINVMMINfSe03","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_WcUdZHFzhkQLrLBrGVozINVMMINfSe03","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_WcUdZHFzhkQLrLBrGVozINVMMINfSe03","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_QEEQfml66A60iOcGOh70Q3ZLSF23dtWb","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 9, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_xPG3xSCSWpIQzjCJswDotiLvsswS1tte","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_xPG3xSCSWpIQzjCJswDotiLvsswS1tte","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_xPG3xSCSWpIQzjCJswDotiLvsswS1tte","object":"response","created_at":1798607171,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_JG0arkOqNnGMykpS2NkYI9m7CCSAXMYh","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

...
