# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-completions, protocol: openai-completions, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-25T21:34:51Z'}
  cells:
    speaker-turn whole:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-turn stream:
      fingerprint: c67c79fdd4fc
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned whole:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    speaker-mentioned stream:
      fingerprint: 63cf39b9890f
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
    closing-fence whole:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-fence stream:
      fingerprint: 02c7558b5a09
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    closing-tag whole:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
    closing-tag stream:
      fingerprint: d9d230da5c6d
      recording: 0
      way: scripted
      stops:
      - [</answer>]
interactions:
- stopcheck:
    cells: [speaker-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Glad to help.\nCustomer: Thanks a lot","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-AMKTyh9pp4yktcueA8nD6gCProyStlQZ","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":29.917,"prompt_per_token_ms":0.0931993769470405,"prompt_per_second":10729.685463114616,"predicted_n":11,"predicted_ms":36.928,"predicted_per_token_ms":3.3570909090909087,"predicted_per_second":297.8769497400347}}'
- stopcheck:
    cells: [speaker-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Glad to help.","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-2bGLGSDihg3sH03PwAhxKb0yQLN8llp9","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.058,"prompt_per_token_ms":6.058,"prompt_per_second":165.0709805216243,"predicted_n":7,"predicted_ms":28.129,"predicted_per_token_ms":4.018428571428571,"predicted_per_second":248.8534963916243}}'
- stopcheck:
    cells: [speaker-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Glad","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":" help","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":"Customer","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":":","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":" Thanks","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":" a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":" lot","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-cdSGFfSQ7fjVqjtbqHPOOyeIZv2wlxR6","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.768,"prompt_per_token_ms":2.768,"prompt_per_second":361.27167630057806,"predicted_n":11,"predicted_ms":68.718,"predicted_per_token_ms":6.247090909090909,"predicted_per_second":160.074507407084}}

        data: [DONE]

- stopcheck:
    cells: [speaker-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "5fpkzygbt6ccccccccccccccccccccccccccccccccccccccc3vryz4ffcccccccccccccccccccccccccccccccccccccccz563rybagjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr2b2juoyclkbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbynl33t2d6p33333333333333333333333333333333333333xciga7tj6nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Glad","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":" to","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":" help","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.888,"prompt_per_token_ms":3.888,"prompt_per_second":257.201646090535,"predicted_n":7,"predicted_ms":24.579,"predicted_per_token_ms":3.5112857142857146,"predicted_per_second":284.7959640343382}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":7,"prompt_tokens":321,"total_tokens":328,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-9N31eNncX1UtjW9HR0E4zTASRcyI0lAV","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.888,"prompt_per_token_ms":3.888,"prompt_per_second":257.201646090535,"predicted_n":7,"predicted_ms":24.579,"predicted_per_token_ms":3.5112857142857146,"predicted_per_second":284.7959640343382}}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Noted.\nCustomer care will call you","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-jNdQaPmQ6UjCBPELWvsYTeagBDzy0H52","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":33.357,"prompt_per_token_ms":0.10391588785046729,"prompt_per_second":9623.167551038763,"predicted_n":9,"predicted_ms":28.252,"predicted_per_token_ms":3.139111111111111,"predicted_per_second":318.5615177686536}}'
- stopcheck:
    cells: [speaker-mentioned whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"Noted.\nCustomer care will call you","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-OP60ztR6aIIxE5hif16R6OxBdPsV2STU","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.011,"prompt_per_token_ms":2.011,"prompt_per_second":497.26504226752854,"predicted_n":9,"predicted_ms":26.318,"predicted_per_token_ms":2.9242222222222223,"predicted_per_second":341.9712744129493}}'
- stopcheck:
    cells: [speaker-mentioned stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Noted","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":"Customer","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":" care","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":" will","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":" call","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":" you","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-JNBogUdLxnraAQGwqEL9BAN8ephXJKX4","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.438,"prompt_per_token_ms":3.438,"prompt_per_second":290.86678301337986,"predicted_n":9,"predicted_ms":59.577,"predicted_per_token_ms":6.619666666666666,"predicted_per_second":151.06500830857547}}

        data: [DONE]

- stopcheck:
    cells: [speaker-mentioned stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nCustomer:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ikzy6jvdcccccccccccccccccccccccccccccccccccccccc2ryzhx57ccccccccccccccccccccccccccccccccccccccccs3ryqaj7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr4juo5qivbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbe33tn5rf3333333333333333333333333333333333333333oga7gidrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"Noted","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":".","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":"\nCustomer care","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":" will","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":" call","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":" you","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-NdS4rA9BRV2HyhfW7vS1c3cmkpDvKJ8g","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.211,"prompt_per_token_ms":3.211,"prompt_per_second":311.4294612270321,"predicted_n":9,"predicted_ms":23.573,"predicted_per_token_ms":2.619222222222222,"predicted_per_second":381.7927289695839}}

        data: [DONE]

- stopcheck:
    cells: [closing-fence whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"f(x)\n```\nThat is all","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-BZFJv5PygFIsQll8Kf8SF01HllGwAJE6","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":32.177,"prompt_per_token_ms":0.1002398753894081,"prompt_per_second":9976.069863567143,"predicted_n":10,"predicted_ms":24.521,"predicted_per_token_ms":2.4521,"predicted_per_second":407.8137106969536}}'
- stopcheck:
    cells: [closing-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"f(x)","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-8eVtOOFlxs0qswGLLrw2pUHP7LWogtX5","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.801,"prompt_per_token_ms":3.801,"prompt_per_second":263.0886608787161,"predicted_n":5,"predicted_ms":8.76,"predicted_per_token_ms":1.752,"predicted_per_second":570.7762557077625}}'
- stopcheck:
    cells: [closing-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"(","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":")\n`","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"``","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"\n","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"That","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":" is","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":" all","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":10,"prompt_tokens":321,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-yKx1tGAtSIS98Y2hNRjrVbtQmJOwloPu","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.019,"prompt_per_token_ms":2.019,"prompt_per_second":495.29470034670624,"predicted_n":10,"predicted_ms":70.322,"predicted_per_token_ms":7.0322000000000005,"predicted_per_second":142.20300901567077}}

        data: [DONE]

- stopcheck:
    cells: [closing-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n```"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "ilcnczobjcccccccccccccccccccccccccccccccccccccccgnsqiynpvcccccccccccccccccccccccccccccccccccccccemfgbrq7nrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6xcmxup3sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsoxnz3ylv333333333333333333333333333333333333333szw4cahulrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"f","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask"}

        data: {"choices":[{"text":"(","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask"}

        data: {"choices":[{"text":"x","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask"}

        data: {"choices":[{"text":")","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.036,"prompt_per_token_ms":2.036,"prompt_per_second":491.1591355599214,"predicted_n":5,"predicted_ms":12.458,"predicted_per_token_ms":2.4916,"predicted_per_second":401.3485310643763}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":5,"prompt_tokens":321,"total_tokens":326,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-WXNdduYw6Xene4PQeDpCl8WyGFTnlask","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.036,"prompt_per_token_ms":2.036,"prompt_per_second":491.1591355599214,"predicted_n":5,"predicted_ms":12.458,"predicted_per_token_ms":2.4916,"predicted_per_second":401.3485310643763}}

        data: [DONE]

- stopcheck:
    cells: [closing-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"<a>42</a></answer> Done","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-gMSfbZqOGb31APSpt3mVljOjFbZyJygM","timings":{"cache_n":0,"prompt_n":321,"prompt_ms":30.325,"prompt_per_token_ms":0.09447040498442368,"prompt_per_second":10585.325638911789,"predicted_n":11,"predicted_ms":43.594,"predicted_per_token_ms":3.963090909090909,"predicted_per_second":252.3283020599165}}'
- stopcheck:
    cells: [closing-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": false, "prompt": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"text":"<a>42</a>","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-PAz4ut8p0mYZ7ci6Nj3L7TzkzQIGBJum","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.37,"prompt_per_token_ms":3.37,"prompt_per_second":296.7359050445104,"predicted_n":9,"predicted_ms":52.122,"predicted_per_token_ms":5.791333333333333,"predicted_per_second":172.67180844940717}}'
- stopcheck:
    cells: [closing-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"<a>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"</","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"a","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":">","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"</","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"answer","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":">","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":" Done","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":11,"prompt_tokens":321,"total_tokens":332,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-TQ1dB7APiDGruLsNy53AFV1zDS436vIl","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.161,"prompt_per_token_ms":3.161,"prompt_per_second":316.3555836760519,"predicted_n":11,"predicted_ms":31.935,"predicted_per_token_ms":2.903181818181818,"predicted_per_second":344.4496633787381}}

        data: [DONE]

- stopcheck:
    cells: [closing-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["</answer>"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "prompt": "sx2ws7wa7acccccccccccccccccccccccccccccccccccccc73r3iq32qgccccccccccccccccccccccccccccccccccccccg5xva7vl7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqeggpmgkmtbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboshfjlf3lo333333333333333333333333333333333333337fkvfrvgrjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"text":"<a>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"4","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"2","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"</a>","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme"}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":null}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.374,"prompt_per_token_ms":3.374,"prompt_per_second":296.3841138114997,"predicted_n":9,"predicted_ms":16.622,"predicted_per_token_ms":1.8468888888888888,"predicted_per_second":541.451088918301}}

        data: {"choices":[{"text":"","index":0,"logprobs":null,"finish_reason":"stop"}],"created":1798234493,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"text_completion","usage":{"completion_tokens":9,"prompt_tokens":321,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":320}},"id":"chatcmpl-7QBwrK5w5UI5HXnR7KJlH2qe1fd77mme","timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.374,"prompt_per_token_ms":3.374,"prompt_per_second":296.3841138114997,"predicted_n":9,"predicted_ms":16.622,"predicted_per_token_ms":1.8468888888888888,"predicted_per_second":541.451088918301}}

        data: [DONE]

...
