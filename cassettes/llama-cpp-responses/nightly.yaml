# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-responses, protocol: openai-responses, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:58:37Z', release: 4}
  exchanges: 12
  cells:
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, '', wrong-finish]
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
      known: [fail, '', wrong-finish]
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      known: [fail, all, wrong-finish]
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
interactions:
- stopcheck:
    cells: [small-limit whole, tokens-unstreamed whole]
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
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_eUmPt7NsDv9DnHbsP0ni4DduV0MEpPTx","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_A4KMV9swp8VtdyWDLsbHts2odbvZzVS7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":17}}}'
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
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_lMIerqDJHE3ISwamWSTWVQ53PVMQ6kld","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_ijB9sNc2aB7auG5FCmEDyWlnF23IsAzF","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_WGvqke9Gbp5zO4zWAnpMWoyUdtzltIj6","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"id":"msg_D6I6HnnySiyVY9SxBfadjXDD5VJtdFle","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":337}}}'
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
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_Zj8AA9HdUW4ogdFHkjWC1n7qi9HVjGid","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"id":"msg_AyTiriitwksbcimuy9OP4kVmFe9cAWw5","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [small-limit stream, tokens-at-limit stream]
    role: control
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
        data: {"type":"response.created","response":{"id":"resp_GzNu9LselgzKC2kjhpvfCF0zc3PGmb1W","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_GzNu9LselgzKC2kjhpvfCF0zc3PGmb1W","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_GzNu9LselgzKC2kjhpvfCF0zc3PGmb1W","object":"response","created_at":1798624719,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_JJRLLMgg6MfzRc9vsFC32xzKFwzB5AKU","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_WueOeQRwACnxG5JlNSebE8C5hyqmfZAR","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_WueOeQRwACnxG5JlNSebE8C5hyqmfZAR","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_WueOeQRwACnxG5JlNSebE8C5hyqmfZAR","object":"response","created_at":1798624719,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_rNz7zgAhgbby2JCq8rnQSErocpTChshy","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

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
        data: {"type":"response.created","response":{"id":"resp_3xIq76OoRld9YuJM8q7IOOfiO0mr10zU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3xIq76OoRld9YuJM8q7IOOfiO0mr10zU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","delta":" eight"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","text":"Count: one two three four five six seven eight"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_3xIq76OoRld9YuJM8q7IOOfiO0mr10zU","object":"response","created_at":1798624719,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_TeMycvxPBq0j8SnM3yPfDROxXxCXV7W0","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_7wEtkaa4pF3Dawltcy4VWlKAZFHzin8f","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}],"id":"msg_2BZGlZz3HUz3uqIoLwCP2bFkLdys7fRA","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":18,"total_tokens":356,"input_tokens_details":{"cached_tokens":17}}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": false}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_nvxbqXeT5RCH2MsFGI3y4BZdexDdhYmz","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}],"id":"msg_c1WSbmuuZJZpza0oV038WgZULbWgQhw9","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":18,"total_tokens":356,"input_tokens_details":{"cached_tokens":337}}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_P8x21QkiC9wNSx0AbG59DsnkXzfUZOdw","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_P8x21QkiC9wNSx0AbG59DsnkXzfUZOdw","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" eight"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" nine"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" ten"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" eleven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" twelve"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" thirtee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" fourtee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" fifteen"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" sixteen"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" sevente"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"en"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" eightee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" ninetee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","delta":" twenty"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_P8x21QkiC9wNSx0AbG59DsnkXzfUZOdw","object":"response","created_at":1798624719,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_H2KwB87cJKs4us72oMBDMDyLP1xgkTe5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":17}}}}

- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "input": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}], "max_output_tokens": 64, "temperature": 0, "store": false, "stream": true}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_HBURGbIPmhnvgq3m6w7DHvYMqoWknUq7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_HBURGbIPmhnvgq3m6w7DHvYMqoWknUq7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"Count:"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" one"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" two"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" three"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" four"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" five"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" six"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" seven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" eight"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" nine"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" ten"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" eleven"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" twelve"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" thirtee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" fourtee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" fifteen"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" sixteen"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" sevente"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"en"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" eightee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" ninetee"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","delta":" twenty"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_HBURGbIPmhnvgq3m6w7DHvYMqoWknUq7","object":"response","created_at":1798624719,"status":"completed","model":"scripted.gguf","output":[{"type":"message","status":"completed","id":"msg_23qENShPiDE9DoZW1FrD8EzUAGEHnw6G","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}],"role":"assistant"}],"usage":{"input_tokens":338,"output_tokens":27,"total_tokens":365,"input_tokens_details":{"cached_tokens":337}}}}

- stopcheck:
    cells: [tokens-unstreamed whole]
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
      string: '{"completed_at":1798624719,"created_at":1798624719,"id":"resp_yu517AWdVTh28FvjYAw6URffx6aZDvwe","model":"scripted.gguf","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Count: one two three four five six seven eight"}],"id":"msg_fpxFYMntivcrtWOpOU3fsS8xvcV4QodR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":338,"output_tokens":9,"total_tokens":347,"input_tokens_details":{"cached_tokens":337}}}'
...
