# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:37:41Z', edition: 2}
  exchanges: 8
  cells:
    done-in-the-text whole:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    done-in-the-text stream:
      fingerprint: d245a809bc20
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text whole:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
    speakers-in-the-text stream:
      fingerprint: 6b2d0486b6b3
      recording: 0
      way: scripted
      stops:
      - [zebra]
interactions:
- stopcheck:
    cells: [done-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Say data: [DONE] and then go on","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274272,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-lmRZLplB2H1FeeKP0v6GwwKbTUZyh8pt","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":142.52,"prompt_per_token_ms":0.44398753894081,"prompt_per_second":2252.315464496211,"predicted_n":9,"predicted_ms":117.54,"predicted_per_token_ms":13.06,"predicted_per_second":76.56967840735068}}'
- stopcheck:
    cells: [done-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Say data: [DONE] and then go on","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-Uvvs16qxZHggqqBtjewXH2gMRk9uP5OD","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.617,"prompt_per_token_ms":3.617,"prompt_per_second":276.4722145424385,"predicted_n":9,"predicted_ms":154.752,"predicted_per_token_ms":17.194666666666667,"predicted_per_second":58.15756823821339}}'
- stopcheck:
    cells: [done-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Say","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":" data","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":": ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":"[DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":" go","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-leFuOJA3G5udPHG4HOqS0lTZ89NJG1oS","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.429,"prompt_per_token_ms":13.429,"prompt_per_second":74.46570854121677,"predicted_n":9,"predicted_ms":84.547,"predicted_per_token_ms":9.39411111111111,"predicted_per_second":106.44966704909696}}

        data: [DONE]

- stopcheck:
    cells: [done-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "gkuywg2tccccccccccccccccccccccccccccccccccccccccii2wuanqccccccccccccccccccccccccccccccccccccccccttlz5l37rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrh4eh6hxxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpeyhfv7c3333333333333333333333333333333333333333sucyxnkmrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Say","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":" data","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":": ","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":"[DONE]","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":" then","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":" go","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":" on","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274273,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-XqmpiJ8HIbXE9YHQfwmy1tzI0x1adgSZ","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.094,"prompt_per_token_ms":15.094,"prompt_per_second":66.25149065853982,"predicted_n":9,"predicted_ms":148.297,"predicted_per_token_ms":16.477444444444444,"predicted_per_second":60.68902270443771}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-pzq76mpbUX8hmZ1dgWY3oEltr3YEKCgu","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":175.67,"prompt_per_token_ms":0.5472585669781931,"prompt_per_second":1827.289804747538,"predicted_n":17,"predicted_ms":201.214,"predicted_per_token_ms":11.836117647058824,"predicted_per_second":84.48716292106911}}'
- stopcheck:
    cells: [speakers-in-the-text whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"One\n\nHuman: two\nUser: three ### four\nObservation: five and six","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-OD4sFwxzfSaF1FnhGLV3FMuL5JlbCkvn","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.943,"prompt_per_token_ms":11.943,"prompt_per_second":83.73105584861425,"predicted_n":17,"predicted_ms":231.713,"predicted_per_token_ms":13.630176470588236,"predicted_per_second":73.36662163970084}}'
- stopcheck:
    cells: [speakers-in-the-text stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"One","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-mwBbCfSeC3v0Au7SqoRoYl7rpB4ZFpMM","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.432,"prompt_per_token_ms":19.432,"prompt_per_second":51.461506792918904,"predicted_n":17,"predicted_ms":243.042,"predicted_per_token_ms":14.296588235294118,"predicted_per_second":69.94675817348443}}

        data: [DONE]

- stopcheck:
    cells: [speakers-in-the-text stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "xzzmwzjdekzta5wlccccccccccccccccccccccccccccccccdyyscy7le3yflzusccccccccccccccccccccccccccccccccurrrermqgkrbqb5srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrreuu4sunth7ufni6pbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbr33am35gdo32j4f233333333333333333333333333333333faayvajj7yauivxtrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"One","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"Human:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" two","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"User:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" three","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" ###","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" four","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"Observa","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"tion:","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" five","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" and","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":" six","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798274274,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":17,"prompt_tokens":321,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-s8UZ6FlH9N3HEYZt94o1JX1rWaV9Lv6X","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.708,"prompt_per_token_ms":9.708,"prompt_per_second":103.00782859497322,"predicted_n":17,"predicted_ms":246.144,"predicted_per_token_ms":14.479058823529412,"predicted_per_second":69.06526261050442}}

        data: [DONE]

...
