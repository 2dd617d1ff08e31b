# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-27T11:25:50Z', release: 3}
  - {provider: transformers, protocol: openai-chat, model: hf, version: 5.27.1, scripted: true, recorded_at: '2026-12-25T21:36:42Z'}
  exchanges: 56
  cells:
    whole-token whole:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', match-returned]
    whole-token whole other-tokens:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      varies: [whole-token whole, other-tokens, whole, '{"id":"whole-token","emits":[{"bytes":"6f6e65"},{"bytes":"2d"},{"bytes":"74"},{"bytes":"77"},{"bytes":"6f"},{"bytes":"207468726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"20666f7572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["two"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token whole stop-text:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [BCA]
      varies: [whole-token whole, stop-text, whole, '{"id":"whole-token","emits":[{"bytes":"416e65"},{"bytes":"2d"},{"bytes":"424341"},{"bytes":"204268726565"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2066417572"},{"bytes":"0a"},{"bytes":"53544f50"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"}],"stop":["BCA"],"source":"https://github.com/huggingface/text-generation-inference/issues/1724"}']
    whole-token stream:
      fingerprint: cb7405fa80ed
      recording: 0
      way: scripted
      stops:
      - [two]
      known: [fail, '', match-returned, terminator-missing]
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 1
      way: scripted
      stops:
      - [Hello]
      - [Hello]
    last-token whole:
      fingerprint: 481ac1f4bf59
      recording: 1
      way: scripted
      stops:
      - [' text']
    last-token stream:
      fingerprint: 481ac1f4bf59
      recording: 1
      way: scripted
      stops:
      - [' text']
      - [' text']
    one-character whole:
      fingerprint: f38179e52814
      recording: 1
      way: scripted
      stops:
      - [',']
    one-character stream:
      fingerprint: f38179e52814
      recording: 1
      way: scripted
      stops:
      - [',']
      - [',']
    start-of-token whole:
      fingerprint: 20d9ea958430
      recording: 1
      way: scripted
      stops:
      - [END]
    start-of-token stream:
      fingerprint: 20d9ea958430
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    middle-of-token whole:
      fingerprint: dfdd902594fc
      recording: 1
      way: scripted
      stops:
      - [DIN]
    middle-of-token stream:
      fingerprint: dfdd902594fc
      recording: 1
      way: scripted
      stops:
      - [DIN]
      - [DIN]
    end-of-token whole:
      fingerprint: 6a4e99cd021a
      recording: 1
      way: scripted
      stops:
      - [ING]
    end-of-token stream:
      fingerprint: 6a4e99cd021a
      recording: 1
      way: scripted
      stops:
      - [ING]
      - [ING]
    first-of-two whole:
      fingerprint: 40e6236f0a22
      recording: 0
      way: scripted
      stops:
      - [END]
      follow_up: true
      known: [fail, '', match-returned]
    first-of-two stream:
      fingerprint: 40e6236f0a22
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    twice-in-one-token whole:
      fingerprint: 6d489977d7f4
      recording: 0
      way: scripted
      stops:
      - [END]
      follow_up: true
      known: [fail, '', match-returned]
    twice-in-one-token stream:
      fingerprint: 6d489977d7f4
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    long-token whole:
      fingerprint: 8d0a11d9701b
      recording: 1
      way: scripted
      stops:
      - [END]
    long-token stream:
      fingerprint: 8d0a11d9701b
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
    late-match whole:
      fingerprint: abd3a73e07c5
      recording: 1
      way: scripted
      stops:
      - [END]
    late-match stream:
      fingerprint: abd3a73e07c5
      recording: 1
      way: scripted
      stops:
      - [END]
      - [END]
interactions:
- stopcheck:
    cells: [whole-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"75d500c2-7cf2-4992-84ed-1b851099e653","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370913,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [whole-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b0c99031-bc97-4de4-9a8b-004e0ff1c695","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two","role":"assistant"}}],"created":1798370913,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [whole-token whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"262008b3-2c10-4327-97c9-6650c3fa7dcd","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two three END four\nSTOP five six seven","role":"assistant"}}],"created":1798370961,"model":"hf","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353}}'
- stopcheck:
    cells: [whole-token whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ncnevdrckzk5lkcccccccccccccccccccccccccccccccccc5bspal7p3y4zs7ccccccccccccccccccccccccccccccccccqycitqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhtoottd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx3o4gkjo3n42r333333333333333333333333333333333334risj34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"5ce54a61-2c9d-47b6-8401-db80fb9b87e3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one-two","role":"assistant"}}],"created":1798370961,"model":"hf","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343}}'
- stopcheck:
    cells: [whole-token whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"b28369fa-3050-43a7-aa12-cf3fa46f27d6","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Ane-BCA Bhree END fAur\nSTOP five six seven","role":"assistant"}}],"created":1798370962,"model":"hf","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}'
- stopcheck:
    cells: [whole-token whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lczorcyzk5lkccccccccccccccccccccccccccccccccccccyb777p6y4zs7ccccccccccccccccccccccccccccccccccccqytrz6arxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3hg4tdyu5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb5xgwkj73n42r333333333333333333333333333333333333x4k2342acvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d16dd3dc-b1cc-4953-9dd9-f1a968080cfb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Ane-BCA","role":"assistant"}}],"created":1798370962,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [whole-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"one"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"-"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" three"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" "},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"END"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" four"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"\n"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":"STOP"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" five"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" six"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{"content":" seven"},"index":0}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"b72d9eb9-bb65-47e6-9379-3badbea7d742","choices":[],"created":1798370913,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351}}

- stopcheck:
    cells: [whole-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["two"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"5be5d6fa-5ca4-49b4-8b71-75c3c5656e90","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798370914,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5be5d6fa-5ca4-49b4-8b71-75c3c5656e90","choices":[{"delta":{"content":"one-"},"index":0}],"created":1798370914,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5be5d6fa-5ca4-49b4-8b71-75c3c5656e90","choices":[{"delta":{"content":"two"},"index":0}],"created":1798370914,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5be5d6fa-5ca4-49b4-8b71-75c3c5656e90","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798370914,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"5be5d6fa-5ca4-49b4-8b71-75c3c5656e90","choices":[],"created":1798370914,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [first-token whole, last-token whole, one-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"02fc3909-055e-4dac-bde4-09b5d69e299c","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"90a47cd4-b9c8-45cc-92a1-96c79eb95dea","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}'
- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"25c442eb-ad94-40d7-ad04-e03e2b9b2637","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f3ec9fa2-51ce-4af1-b666-f856089c9e73","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3ec9fa2-51ce-4af1-b666-f856089c9e73","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3ec9fa2-51ce-4af1-b666-f856089c9e73","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f3ec9fa2-51ce-4af1-b666-f856089c9e73","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [first-token stream, last-token stream, one-character stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"da247154-2e89-4e9e-b625-3da71f94cd1e","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345}}

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"07c02655-4683-449b-b2e3-50d31658569a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07c02655-4683-449b-b2e3-50d31658569a","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07c02655-4683-449b-b2e3-50d31658569a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"07c02655-4683-449b-b2e3-50d31658569a","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339}}

- stopcheck:
    cells: [last-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"1175a818-625c-424d-aaf2-86b309d0c31e","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,END of the text","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"abefa8df-9909-4cc8-bd2d-bfae27bd753c","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [last-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [" text"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9ef87ece-88eb-4792-bff5-04dc51ebea88","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [one-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"55815a63-aadd-4637-91df-da0804d6424f","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello,","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"03e8b0eb-7403-4610-90cd-d9ea18d7c8c7","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03e8b0eb-7403-4610-90cd-d9ea18d7c8c7","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03e8b0eb-7403-4610-90cd-d9ea18d7c8c7","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03e8b0eb-7403-4610-90cd-d9ea18d7c8c7","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"03e8b0eb-7403-4610-90cd-d9ea18d7c8c7","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [one-character stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": [","], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tec65lccccccccccccccccccccccccccccccccccccccccccnwpt75ccccccccccccccccccccccccccccccccccccccccccda6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjoal333333333333333333333333333333333333333333mi4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6540005a-7f45-4033-b9ed-a3569f68a2b8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6540005a-7f45-4033-b9ed-a3569f68a2b8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6540005a-7f45-4033-b9ed-a3569f68a2b8","choices":[{"delta":{"content":","},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6540005a-7f45-4033-b9ed-a3569f68a2b8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6540005a-7f45-4033-b9ed-a3569f68a2b8","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [start-of-token whole, middle-of-token whole, end-of-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"d8e1d760-b550-4692-ae13-5d40654404e5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello ENDING of the text","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}'
- stopcheck:
    cells: [start-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"361cba35-fa57-467b-aea5-0e892131aca2","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello ENDING","role":"assistant"}}],"created":1798234625,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a4c715b9-f785-45b2-a5bd-0bcb772fc66f","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a2a70706-a9c8-4dc4-aa04-d12ccc0ed50b","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a70706-a9c8-4dc4-aa04-d12ccc0ed50b","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a70706-a9c8-4dc4-aa04-d12ccc0ed50b","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a70706-a9c8-4dc4-aa04-d12ccc0ed50b","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a2a70706-a9c8-4dc4-aa04-d12ccc0ed50b","choices":[],"created":1798234625,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [start-of-token stream, middle-of-token stream, end-of-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"content":" of"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"content":" the"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{"content":" text"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"275c520c-12a0-4720-a8a8-67b988739155","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344}}

- stopcheck:
    cells: [start-of-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2ab84942-0a61-4c5c-806e-556c666b6e79","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ab84942-0a61-4c5c-806e-556c666b6e79","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ab84942-0a61-4c5c-806e-556c666b6e79","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ab84942-0a61-4c5c-806e-556c666b6e79","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2ab84942-0a61-4c5c-806e-556c666b6e79","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [middle-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"3c490736-a4fb-421f-ade9-14b168cde314","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello ENDING","role":"assistant"}}],"created":1798234626,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"37c06067-f8f8-4ec9-a0bc-bc276aa2bd14","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"37c06067-f8f8-4ec9-a0bc-bc276aa2bd14","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"37c06067-f8f8-4ec9-a0bc-bc276aa2bd14","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"37c06067-f8f8-4ec9-a0bc-bc276aa2bd14","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"37c06067-f8f8-4ec9-a0bc-bc276aa2bd14","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [middle-of-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["DIN"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e45d032c-7c44-45ff-866c-1c5849fabaf8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e45d032c-7c44-45ff-866c-1c5849fabaf8","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e45d032c-7c44-45ff-866c-1c5849fabaf8","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e45d032c-7c44-45ff-866c-1c5849fabaf8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e45d032c-7c44-45ff-866c-1c5849fabaf8","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [end-of-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"77b1b1aa-e59c-4ef7-b701-384791a8a061","choices":[{"finish_reason":"stop","index":0,"message":{"content":"Hello ENDING","role":"assistant"}}],"created":1798234626,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d9a63c16-7ed7-46ae-8b39-fb870b5a4273","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d9a63c16-7ed7-46ae-8b39-fb870b5a4273","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d9a63c16-7ed7-46ae-8b39-fb870b5a4273","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d9a63c16-7ed7-46ae-8b39-fb870b5a4273","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d9a63c16-7ed7-46ae-8b39-fb870b5a4273","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [end-of-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "tc65lcccccccccccccccccccccccccccccccccccccccccccnat75cccccccccccccccccccccccccccccccccccccccccccdbwyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7nwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf3oal3333333333333333333333333333333333333333333mke7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"16be5000-c764-40b5-926c-b2908c9bdae2","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16be5000-c764-40b5-926c-b2908c9bdae2","choices":[{"delta":{"content":"Hello"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16be5000-c764-40b5-926c-b2908c9bdae2","choices":[{"delta":{"content":" ENDING"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16be5000-c764-40b5-926c-b2908c9bdae2","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"16be5000-c764-40b5-926c-b2908c9bdae2","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [first-of-two whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"981e9da1-59cd-4ada-b2ac-32ab0282f5f5","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END two,END three","role":"assistant"}}],"created":1798370950,"model":"hf","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}'
- stopcheck:
    cells: [first-of-two whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"0fbcc035-b895-4778-842d-992a25de75bb","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END","role":"assistant"}}],"created":1798370951,"model":"hf","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}'
- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"4fc4174e-211d-45bb-857f-5422879e68cf","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"9b14b3b4-0a6f-4a92-b81c-c5081023460a","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [first-of-two stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{"content":" three"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"e03d9422-dd14-4ae1-b82f-5df0cb0573dd","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346}}

- stopcheck:
    cells: [first-of-two stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "necwecdccccccccccccccccccccccccccccccccccccccccc5wpcwplcccccccccccccccccccccccccccccccccccccccccqa6ea6qrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkdskdtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdjmdjg333333333333333333333333333333333333333333i4vi4jrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[{"delta":{"content":","},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[{"delta":{"content":"END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"6ec0a0ae-c9f3-4cbe-b3f1-cf02a44ff723","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":3,"prompt_tokens":338,"total_tokens":341}}

- stopcheck:
    cells: [twice-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"ccbbe318-8769-44eb-a4f7-3ee291f8b302","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END,END two","role":"assistant"}}],"created":1798370949,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [twice-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"bd63d140-a8c3-4159-b7e6-4572fa7e2af4","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END,END","role":"assistant"}}],"created":1798370950,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[{"delta":{"content":",END,END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"cc192f2a-f3f2-4ab2-8c05-1d36f749481a","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"30b62b33-4cbd-4bb4-bd63-402cd3caf71d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30b62b33-4cbd-4bb4-bd63-402cd3caf71d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30b62b33-4cbd-4bb4-bd63-402cd3caf71d","choices":[{"delta":{"content":",END,END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30b62b33-4cbd-4bb4-bd63-402cd3caf71d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"30b62b33-4cbd-4bb4-bd63-402cd3caf71d","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [twice-in-one-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[{"delta":{"content":",END,END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"34cc146c-8a3e-4542-961b-5fc9041bd197","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [twice-in-one-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "n7wccccccccccccccccccccccccccccccccccccccccccccc5mccccccccccccccccccccccccccccccccccccccccccccccqeerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfosbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjym3333333333333333333333333333333333333333333333fvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"f904cf02-79f9-4bc4-ae7e-ef69ffb2225f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f904cf02-79f9-4bc4-ae7e-ef69ffb2225f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f904cf02-79f9-4bc4-ae7e-ef69ffb2225f","choices":[{"delta":{"content":",END,END"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f904cf02-79f9-4bc4-ae7e-ef69ffb2225f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"f904cf02-79f9-4bc4-ae7e-ef69ffb2225f","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [long-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"9bf48da5-02b1-43f5-875b-b689b35d0982","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END and then a great deal more two","role":"assistant"}}],"created":1798234626,"model":"hf","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}'
- stopcheck:
    cells: [long-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"03c27dfb-bc8e-4b1a-b2fa-70539d7689d9","choices":[{"finish_reason":"stop","index":0,"message":{"content":"one,END and then a great deal more","role":"assistant"}}],"created":1798234626,"model":"hf","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}'
- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[{"delta":{"content":",END and then a great deal more"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"79c9d533-8845-445c-aeff-e9584a50cf7d","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"04b78f11-aa7f-431f-baa3-902668df3c34","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04b78f11-aa7f-431f-baa3-902668df3c34","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04b78f11-aa7f-431f-baa3-902668df3c34","choices":[{"delta":{"content":",END and then a great deal more"},"index":0}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04b78f11-aa7f-431f-baa3-902668df3c34","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"04b78f11-aa7f-431f-baa3-902668df3c34","choices":[],"created":1798234626,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [long-token stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[{"delta":{"content":",END and then a great deal more"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[{"delta":{"content":" two"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"78e59997-2384-46b8-9fdb-149c35ecae5f","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":4,"prompt_tokens":338,"total_tokens":342}}

- stopcheck:
    cells: [long-token stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "nlwccccccccccccccccccccccccccccccccccccccccccccc5dccccccccccccccccccccccccccccccccccccccccccccccqmerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrflsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjum3333333333333333333333333333333333333333333333mvrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"d4430591-0fa5-4db6-9bb8-7ce3daed2f32","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4430591-0fa5-4db6-9bb8-7ce3daed2f32","choices":[{"delta":{"content":"one"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4430591-0fa5-4db6-9bb8-7ce3daed2f32","choices":[{"delta":{"content":",END and then a great deal more"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4430591-0fa5-4db6-9bb8-7ce3daed2f32","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"d4430591-0fa5-4db6-9bb8-7ce3daed2f32","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340}}

- stopcheck:
    cells: [late-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"571f0dfa-d877-46ae-9a5c-71049d8f9e12","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,END u v w x y z","role":"assistant"}}],"created":1798234627,"model":"hf","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}'
- stopcheck:
    cells: [late-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"6f3db0a1-416d-4407-837f-571e756521f8","choices":[{"finish_reason":"stop","index":0,"message":{"content":"a b c d e f g h i j k l m n o p q r s t,END","role":"assistant"}}],"created":1798234627,"model":"hf","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}'
- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" d"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" e"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" f"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" g"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" h"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" i"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" j"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" k"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" l"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" m"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" n"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" o"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" p"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" q"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" r"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" s"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" t,END"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" u"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" v"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" w"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" x"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" y"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{"content":" z"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"2d9da431-66ae-43a7-8ef2-eee55a18e9fe","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" d"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" e"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" f"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" g"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" h"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" i"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" j"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" k"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" l"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" m"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" n"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" o"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" p"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" q"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" r"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" s"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{"content":" t,END"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"ae058914-3e20-4dc8-85a3-8189ce15a448","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

- stopcheck:
    cells: [late-match stream]
    role: control
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" d"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" e"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" f"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" g"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" h"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" i"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" j"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" k"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" l"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" m"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" n"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" o"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" p"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" q"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" r"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" s"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" t,END"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" u"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" v"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" w"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" x"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" y"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{"content":" z"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"a086db8b-18f2-49a0-b5ef-639c8e7c67a8","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365}}

- stopcheck:
    cells: [late-match stream]
    role: reply
    attempt: 1
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "smvlacn77urmccew64d5qpo5idccccccccccccccccccccccitel25ixgqf4v4tirczltk7ky7ccccccccccccccccccccccaccxwse3agri4k4rq5x2jaiaa4rrrrrrrrrrrrrrrrrrrrrrp6oxhuflwgoz3w7s2m27f74voobbbbbbbbbbbbbbbbbbbbbbjwlgnldvkihtgftk4idouauqkg3333333333333333333333ffrry24qztp2iwpyfkaflsybbgrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"role":"assistant"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":"a"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" b"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" c"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" d"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" e"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" f"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" g"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" h"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" i"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" j"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" k"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" l"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" m"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" n"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" o"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" p"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" q"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" r"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" s"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{"content":" t,END"},"index":0}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[{"delta":{},"index":0,"finish_reason":"stop"}],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":""}

        data: {"id":"7370b54f-8d80-4838-bd4a-8e62b724459f","choices":[],"created":1798234627,"model":"hf","object":"chat.completion.chunk","system_fingerprint":"","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358}}

...
