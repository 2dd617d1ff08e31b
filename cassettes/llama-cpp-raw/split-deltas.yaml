# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:16:47Z', release: 2}
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:13:59Z', release: 3}
  exchanges: 61
  cells:
    two-tokens whole:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    two-tokens stream:
      fingerprint: e55624f8b9b9
      recording: 0
      way: scripted
      stops:
      - [END]
    held-at-limit whole:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
    held-at-limit stream:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', held-text-lost]
    held-at-limit stream at-limit:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [held-at-limit stream, at-limit, stream, '{"id":"held-at-limit","emits":["Hello"," ","EN","D"," tail"],"stop":["END"],"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-limit stream stop-text:
      fingerprint: 3d9982bcb5e6
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [held-at-limit stream, stop-text, stream, '{"id":"held-at-limit","emits":[{"bytes":"48656c6c6f"},{"bytes":"20"},{"bytes":"4346"},{"bytes":"42"},{"bytes":"207461696c"}],"stop":["CFB"],"max_tokens":3,"scripted_tags":["core"],"source":"https://github.com/vllm-project/vllm/pull/8468"}']
    held-at-end whole:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-at-end stream:
      fingerprint: 41c1def4cc90
      recording: 0
      way: scripted
      stops:
      - [seven eight]
    held-token-at-end whole:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-token-at-end stream:
      fingerprint: aa10176997c2
      recording: 0
      way: scripted
      stops:
      - [END]
    held-tokens-at-limit whole:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
    held-tokens-at-limit stream:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      known: [fail, '', held-text-lost]
    held-tokens-at-limit stream at-limit:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [STOP]
      varies: [held-tokens-at-limit stream, at-limit, stream, '{"id":"held-tokens-at-limit","emits":["one",",","S","T","O","P"," tail"],"stop":["STOP"]}']
    held-tokens-at-limit stream stop-text:
      fingerprint: c5bdc6a09353
      recording: 1
      way: scripted
      stops:
      - [DFBC]
      varies: [held-tokens-at-limit stream, stop-text, stream, '{"id":"held-tokens-at-limit","emits":[{"bytes":"6f6e65"},{"bytes":"2c"},{"bytes":"44"},{"bytes":"46"},{"bytes":"42"},{"bytes":"43"},{"bytes":"207461696c"}],"stop":["DFBC"],"max_tokens":5}']
    all-held-at-end whole:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    all-held-at-end stream:
      fingerprint: 08528ce668b7
      recording: 0
      way: scripted
      stops:
      - [END]
    letter-by-letter whole:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    letter-by-letter stream:
      fingerprint: ec0dc9b42012
      recording: 0
      way: scripted
      stops:
      - [STOP]
    from-first-token whole:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    from-first-token stream:
      fingerprint: 65d08ffdf3f0
      recording: 0
      way: scripted
      stops:
      - ['one,S']
    begins-inside-token whole:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    begins-inside-token stream:
      fingerprint: 193e7aecab5f
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token whole:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    ends-inside-token stream:
      fingerprint: 101ca3070263
      recording: 0
      way: scripted
      stops:
      - [END]
    across-words whole:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    across-words stream:
      fingerprint: 7722310c57e1
      recording: 0
      way: scripted
      stops:
      - [O P Q]
    long-stop whole:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-stop stream:
      fingerprint: fdd6dadefa73
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven twelve]
    long-false-start whole:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    long-false-start stream:
      fingerprint: 7817a9b8d1f1
      recording: 0
      way: scripted
      stops:
      - [one two three four five six seven eight nine ten eleven zebra]
    holdback stream:
      fingerprint: 2e51d0385bff
      recording: 0
      way: scripted
      stops:
      - [0123456789]
interactions:
- stopcheck:
    cells: [two-tokens whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello END tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":206.674,"prompt_per_token_ms":0.6438442367601246,"prompt_per_second":1553.170693943118,"predicted_n":6,"predicted_ms":98.51,"predicted_per_token_ms":16.418333333333333,"predicted_per_second":60.907522078976754}}'
- stopcheck:
    cells: [two-tokens whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello ","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.421,"prompt_per_token_ms":11.421,"prompt_per_second":87.5580071797566,"predicted_n":4,"predicted_ms":168.101,"predicted_per_token_ms":42.02525,"predicted_per_second":23.795218350872393}}'
- stopcheck:
    cells: [two-tokens stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"D","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.512,"prompt_per_token_ms":11.512,"prompt_per_second":86.86587908269631,"predicted_n":6,"predicted_ms":62.481,"predicted_per_token_ms":10.4135,"predicted_per_second":96.02919287463388}}

- stopcheck:
    cells: [two-tokens stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.976,"prompt_per_token_ms":5.976,"prompt_per_second":167.33601070950468,"predicted_n":4,"predicted_ms":65.525,"predicted_per_token_ms":16.38125,"predicted_per_second":61.04540251812285}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.976,"prompt_per_token_ms":5.976,"prompt_per_second":167.33601070950468,"predicted_n":4,"predicted_ms":65.525,"predicted_per_token_ms":16.38125,"predicted_per_second":61.04540251812285}}

- stopcheck:
    cells: [held-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 3, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello EN","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":124.84,"prompt_per_token_ms":0.390125,"prompt_per_second":2563.2809996795895,"predicted_n":3,"predicted_ms":147.386,"predicted_per_token_ms":49.12866666666667,"predicted_per_second":20.354714830445225}}'
- stopcheck:
    cells: [held-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 3, "temperature": 0, "stream": false, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello EN","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.505,"prompt_per_token_ms":9.505,"prompt_per_second":105.20778537611783,"predicted_n":3,"predicted_ms":15.655,"predicted_per_token_ms":5.218333333333333,"predicted_per_second":191.6320664324497}}'
- stopcheck:
    cells: [held-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.1,"prompt_per_token_ms":3.1,"prompt_per_second":322.5806451612903,"predicted_n":3,"predicted_ms":21.33,"predicted_per_token_ms":7.109999999999999,"predicted_per_second":140.64697609001408}}

- stopcheck:
    cells: [held-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.421,"prompt_per_token_ms":19.421,"prompt_per_second":51.49065444621802,"predicted_n":3,"predicted_ms":22.765,"predicted_per_token_ms":7.588333333333334,"predicted_per_second":131.78124313639358}}

- stopcheck:
    cells: [held-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["#"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.834,"prompt_per_token_ms":2.834,"prompt_per_second":352.85815102328866,"predicted_n":3,"predicted_ms":21.81,"predicted_per_token_ms":7.27,"predicted_per_second":137.5515818431912}}

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"D","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[498],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.074,"prompt_per_token_ms":11.074,"prompt_per_second":90.30160736861116,"predicted_n":6,"predicted_ms":43.636,"predicted_per_token_ms":7.272666666666667,"predicted_per_second":137.501145842882}}

- stopcheck:
    cells: [held-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.745,"prompt_per_token_ms":2.745,"prompt_per_second":364.29872495446267,"predicted_n":4,"predicted_ms":31.45,"predicted_per_token_ms":7.8625,"predicted_per_second":127.18600953895071}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjdqcccccccccccccccccccccccccccccccccccccccccccn7yo5cccccccccccccccccccccccccccccccccccccccccccdzsvorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7totzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkttd3333333333333333333333333333333333333333333m3u7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.745,"prompt_per_token_ms":2.745,"prompt_per_second":364.29872495446267,"predicted_n":4,"predicted_ms":31.45,"predicted_per_token_ms":7.8625,"predicted_per_second":127.18600953895071}}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"CF","tokens":[504],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":147.54,"prompt_per_token_ms":0.459626168224299,"prompt_per_second":2175.681171207808,"predicted_n":3,"predicted_ms":13.561,"predicted_per_token_ms":4.520333333333333,"predicted_per_second":221.2226237003171}}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[504],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["CFB"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.747,"prompt_per_token_ms":2.747,"prompt_per_second":364.0334910811795,"predicted_n":3,"predicted_ms":20.354,"predicted_per_token_ms":6.784666666666666,"predicted_per_second":147.39117618158593}}

- stopcheck:
    cells: [held-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "n_predict": 3, "temperature": 0, "stream": true, "prompt": "trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"CF","tokens":[504],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["#"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trufqcccccccccccccccccccccccccccccccccccccccccccn7fh5cccccccccccccccccccccccccccccccccccccccccccdzy4orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tf4zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkgxd3333333333333333333333333333333333333333333m3opfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.655,"prompt_per_token_ms":2.655,"prompt_per_second":376.64783427495297,"predicted_n":3,"predicted_ms":18.024,"predicted_per_token_ms":6.008,"predicted_per_second":166.44474034620504}}

- stopcheck:
    cells: [held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one-two three END four\nSTOP five six seven","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":13,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":333,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":166.544,"prompt_per_token_ms":0.5188286604361371,"prompt_per_second":1927.4185800749349,"predicted_n":13,"predicted_ms":117.498,"predicted_per_token_ms":9.038307692307693,"predicted_per_second":110.64018110946569}}'
- stopcheck:
    cells: [held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one-two three END four\nSTOP five six seven","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":13,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["seven eight"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":333,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.817,"prompt_per_token_ms":11.817,"prompt_per_second":84.62384700008462,"predicted_n":13,"predicted_ms":456.147,"predicted_per_token_ms":35.08823076923077,"predicted_per_second":28.49958456374809}}'
- stopcheck:
    cells: [held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"-","tokens":[45],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"two","tokens":[559],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" three","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"END","tokens":[548],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" four","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"\n","tokens":[10],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"STOP","tokens":[552],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":" five","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":" six","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":" seven","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":13,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":333,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.458,"prompt_per_token_ms":13.458,"prompt_per_second":74.3052459503641,"predicted_n":13,"predicted_ms":221.322,"predicted_per_token_ms":17.02476923076923,"predicted_per_second":58.73794742501875}}

- stopcheck:
    cells: [held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["seven eight"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"-","tokens":[45],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"two","tokens":[559],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" three","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"END","tokens":[548],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" four","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"\n","tokens":[10],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"STOP","tokens":[552],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":" five","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":" six","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":" seven","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":13,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["seven eight"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":333,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.384,"prompt_per_token_ms":6.384,"prompt_per_second":156.64160401002505,"predicted_n":13,"predicted_ms":253.123,"predicted_per_token_ms":19.471,"predicted_per_second":51.358430486364334}}

- stopcheck:
    cells: [held-token-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello EN","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":324,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":253.303,"prompt_per_token_ms":0.7891059190031152,"prompt_per_second":1267.2570005092716,"predicted_n":4,"predicted_ms":48.504,"predicted_per_token_ms":12.126,"predicted_per_second":82.46742536698005}}'
- stopcheck:
    cells: [held-token-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello EN","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.426,"prompt_per_token_ms":16.426,"prompt_per_second":60.87909411907951,"predicted_n":4,"predicted_ms":46.357,"predicted_per_token_ms":11.58925,"predicted_per_second":86.28686066829174}}'
- stopcheck:
    cells: [held-token-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.766,"prompt_per_token_ms":2.766,"prompt_per_second":361.53289949385396,"predicted_n":4,"predicted_ms":81.554,"predicted_per_token_ms":20.3885,"predicted_per_second":49.047257032150476}}

- stopcheck:
    cells: [held-token-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ","tokens":[32],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"trjcccccccccccccccccccccccccccccccccccccccccccccn7ycccccccccccccccccccccccccccccccccccccccccccccdzsrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7tobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfkt333333333333333333333333333333333333333333333m3urrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":18.988,"prompt_per_token_ms":18.988,"prompt_per_second":52.66484095218033,"predicted_n":4,"predicted_ms":44.491,"predicted_per_token_ms":11.12275,"predicted_per_second":89.90582364972691}}

- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 5, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,STO","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":52.028,"prompt_per_token_ms":0.1620809968847352,"prompt_per_second":6169.754747443685,"predicted_n":5,"predicted_ms":15.543,"predicted_per_token_ms":3.1086,"predicted_per_second":321.6882197773918}}'
- stopcheck:
    cells: [held-tokens-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 5, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,STO","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.065,"prompt_per_token_ms":13.065,"prompt_per_second":76.54037504783774,"predicted_n":5,"predicted_ms":47.733,"predicted_per_token_ms":9.5466,"predicted_per_second":104.74933484172377}}'
- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 5, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"S","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"T","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"O","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.667,"prompt_per_token_ms":2.667,"prompt_per_second":374.9531308586427,"predicted_n":5,"predicted_ms":58.396,"predicted_per_token_ms":11.6792,"predicted_per_second":85.62230289745872}}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 5, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.68,"prompt_per_token_ms":3.68,"prompt_per_second":271.7391304347826,"predicted_n":5,"predicted_ms":33.186,"predicted_per_token_ms":6.6372,"predicted_per_second":150.66594347013802}}

- stopcheck:
    cells: [held-tokens-at-limit stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "n_predict": 5, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"S","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"T","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"O","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["#"],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.417,"prompt_per_token_ms":3.417,"prompt_per_second":292.654375182909,"predicted_n":5,"predicted_ms":52.025,"predicted_per_token_ms":10.405,"predicted_per_second":96.10764055742433}}

- stopcheck:
    cells: [held-tokens-at-limit stream at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"S","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"T","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"O","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"P","tokens":[80],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[498],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":7.069,"prompt_per_token_ms":7.069,"prompt_per_second":141.46272457207525,"predicted_n":8,"predicted_ms":67.863,"predicted_per_token_ms":8.482875,"predicted_per_second":117.88456154310892}}

- stopcheck:
    cells: [held-tokens-at-limit stream at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[80],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.739,"prompt_per_token_ms":2.739,"prompt_per_second":365.09675063891933,"predicted_n":6,"predicted_ms":48.576,"predicted_per_token_ms":8.096,"predicted_per_second":123.51778656126483}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"STOP","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.739,"prompt_per_token_ms":2.739,"prompt_per_second":365.09675063891933,"predicted_n":6,"predicted_ms":48.576,"predicted_per_token_ms":8.096,"predicted_per_second":123.51778656126483}}

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 5, "temperature": 0, "stream": true, "prompt": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"D","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"F","tokens":[70],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"B","tokens":[66],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":137.515,"prompt_per_token_ms":0.4283956386292834,"prompt_per_second":2334.290804639494,"predicted_n":5,"predicted_ms":42.494,"predicted_per_token_ms":8.4988,"predicted_per_second":117.66367016519979}}

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DFBC"], "n_predict": 5, "temperature": 0, "stream": true, "prompt": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[70],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[66],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["DFBC"],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.748,"prompt_per_token_ms":2.748,"prompt_per_second":363.9010189228529,"predicted_n":5,"predicted_ms":36.296,"predicted_per_token_ms":7.2592,"predicted_per_second":137.7562265814415}}

- stopcheck:
    cells: [held-tokens-at-limit stream stop-text]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["#"], "n_predict": 5, "temperature": 0, "stream": true, "prompt": "nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"D","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"F","tokens":[70],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"B","tokens":[66],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["#"],"max_tokens":5,"n_predict":5,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nedkfvqccccccccccccccccccccccccccccccccccccccccc5woihg5cccccccccccccccccccccccccccccccccccccccccqavm4qorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfktv4hzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdthxsd333333333333333333333333333333333333333333i73pvfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.944,"prompt_per_token_ms":10.944,"prompt_per_second":91.37426900584795,"predicted_n":5,"predicted_ms":37.005,"predicted_per_token_ms":7.401000000000001,"predicted_per_second":135.11687609782462}}

- stopcheck:
    cells: [all-held-at-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"EN","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":323,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":156.568,"prompt_per_token_ms":0.48775077881619944,"prompt_per_second":2050.227377241837,"predicted_n":3,"predicted_ms":19.426,"predicted_per_token_ms":6.4753333333333325,"predicted_per_second":154.43220426232884}}'
- stopcheck:
    cells: [all-held-at-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"EN","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.7,"prompt_per_token_ms":2.7,"prompt_per_second":370.3703703703703,"predicted_n":3,"predicted_ms":41.681,"predicted_per_token_ms":13.893666666666666,"predicted_per_second":71.97524051726207}}'
- stopcheck:
    cells: [all-held-at-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"E","tokens":[69],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"N","tokens":[78],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":24.284,"prompt_per_token_ms":24.284,"prompt_per_second":41.1793773678142,"predicted_n":3,"predicted_ms":36.09,"predicted_per_token_ms":12.030000000000001,"predicted_per_second":83.12551953449709}}

- stopcheck:
    cells: [all-held-at-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"","tokens":[69],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[78],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"gkccccccccccccccccccccccccccccccccccccccccccccccltccccccccccccccccccccccccccccccccccccccccccccccf2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrkqbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7o3333333333333333333333333333333333333333333333ugrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.181,"prompt_per_token_ms":17.181,"prompt_per_second":58.20382981200163,"predicted_n":3,"predicted_ms":40.574,"predicted_per_token_ms":13.524666666666667,"predicted_per_second":73.93897569872333}}

- stopcheck:
    cells: [letter-by-letter whole, from-first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,STOP tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.617,"prompt_per_token_ms":13.617,"prompt_per_second":73.43761474627304,"predicted_n":8,"predicted_ms":97.644,"predicted_per_token_ms":12.2055,"predicted_per_second":81.93027733398877}}'
- stopcheck:
    cells: [letter-by-letter whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"STOP","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.264,"prompt_per_token_ms":3.264,"prompt_per_second":306.37254901960785,"predicted_n":6,"predicted_ms":282.236,"predicted_per_token_ms":47.03933333333333,"predicted_per_second":21.258804688275063}}'
- stopcheck:
    cells: [letter-by-letter stream, from-first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"S","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"T","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"O","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"P","tokens":[80],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.18,"prompt_per_token_ms":2.18,"prompt_per_second":458.7155963302752,"predicted_n":8,"predicted_ms":122.221,"predicted_per_token_ms":15.277625,"predicted_per_second":65.45520000654552}}

- stopcheck:
    cells: [letter-by-letter stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[84],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[79],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[80],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.334,"prompt_per_token_ms":2.334,"prompt_per_second":428.4490145672665,"predicted_n":6,"predicted_ms":105.638,"predicted_per_token_ms":17.606333333333335,"predicted_per_second":56.79774323633541}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"STOP","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.334,"prompt_per_token_ms":2.334,"prompt_per_second":428.4490145672665,"predicted_n":6,"predicted_ms":105.638,"predicted_per_token_ms":17.606333333333335,"predicted_per_second":56.79774323633541}}

- stopcheck:
    cells: [from-first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one,S"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"one,S","tokens_cached":323,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":191.095,"prompt_per_token_ms":0.5953115264797508,"prompt_per_second":1679.7927732279757,"predicted_n":3,"predicted_ms":39.745,"predicted_per_token_ms":13.248333333333333,"predicted_per_second":75.48119260284312}}'
- stopcheck:
    cells: [from-first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one,S"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[83],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.568,"prompt_per_token_ms":13.568,"prompt_per_second":73.70283018867924,"predicted_n":3,"predicted_ms":57.331,"predicted_per_token_ms":19.110333333333333,"predicted_per_second":52.32771101149466}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one,S"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"neejorqccccccccccccccccccccccccccccccccccccccccc5w6yze5cccccccccccccccccccccccccccccccccccccccccqamntyorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkbfsfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjd6dggd333333333333333333333333333333333333333333igtcofrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"one,S","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.568,"prompt_per_token_ms":13.568,"prompt_per_second":73.70283018867924,"predicted_n":3,"predicted_ms":57.331,"predicted_per_token_ms":19.110333333333333,"predicted_per_second":52.32771101149466}}

- stopcheck:
    cells: [begins-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,twoEND tail","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":217.502,"prompt_per_token_ms":0.67969375,"prompt_per_second":1471.2508390727442,"predicted_n":5,"predicted_ms":224.153,"predicted_per_token_ms":44.8306,"predicted_per_second":22.306192645202163}}'
- stopcheck:
    cells: [begins-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,two","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.93,"prompt_per_token_ms":6.93,"prompt_per_second":144.3001443001443,"predicted_n":3,"predicted_ms":50.125,"predicted_per_token_ms":16.708333333333332,"predicted_per_second":59.85037406483791}}'
- stopcheck:
    cells: [begins-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",twoE","tokens":[538],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"ND","tokens":[551],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.671,"prompt_per_token_ms":15.671,"prompt_per_second":63.81213706847043,"predicted_n":5,"predicted_ms":77.527,"predicted_per_token_ms":15.5054,"predicted_per_second":64.49366027319515}}

- stopcheck:
    cells: [begins-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[538],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":",two","tokens":[551],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":32.271,"prompt_per_token_ms":32.271,"prompt_per_second":30.987573982832885,"predicted_n":3,"predicted_ms":36.648,"predicted_per_token_ms":12.216000000000001,"predicted_per_second":81.85985592665355}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nwuqcccccccccccccccccccccccccccccccccccccccccccc53n5ccccccccccccccccccccccccccccccccccccccccccccqdkorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfjuzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvsd3333333333333333333333333333333333333333333336jfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":32.271,"prompt_per_token_ms":32.271,"prompt_per_second":30.987573982832885,"predicted_n":3,"predicted_ms":36.648,"predicted_per_token_ms":12.216000000000001,"predicted_per_second":81.85985592665355}}

- stopcheck:
    cells: [ends-inside-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,ENDING tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":2,"prompt_n":319,"prompt_ms":176.496,"prompt_per_token_ms":0.5532789968652038,"prompt_per_second":1807.4064001450456,"predicted_n":6,"predicted_ms":76.846,"predicted_per_token_ms":12.807666666666668,"predicted_per_second":78.07823439085963}}'
- stopcheck:
    cells: [ends-inside-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one,","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.354,"prompt_per_token_ms":25.354,"prompt_per_second":39.44150824327522,"predicted_n":4,"predicted_ms":33.669,"predicted_per_token_ms":8.41725,"predicted_per_second":118.80364727197126}}'
- stopcheck:
    cells: [ends-inside-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"EN","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"DING","tokens":[545],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.885,"prompt_per_token_ms":25.885,"prompt_per_second":38.6324125941665,"predicted_n":6,"predicted_ms":103.449,"predicted_per_token_ms":17.2415,"predicted_per_second":57.99959400284198}}

- stopcheck:
    cells: [ends-inside-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"one","tokens":[557],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[547],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[545],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":20.18,"prompt_per_token_ms":20.18,"prompt_per_second":49.554013875123886,"predicted_n":4,"predicted_ms":293.971,"predicted_per_token_ms":73.49275,"predicted_per_second":13.606784342673256}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nejrqccccccccccccccccccccccccccccccccccccccccccc5wya5cccccccccccccccccccccccccccccccccccccccccccqas2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfkomzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjdtod33333333333333333333333333333333333333333333iurfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":20.18,"prompt_per_token_ms":20.18,"prompt_per_second":49.554013875123886,"predicted_n":4,"predicted_ms":293.971,"predicted_per_token_ms":73.49275,"predicted_per_second":13.606784342673256}}

- stopcheck:
    cells: [across-words whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"N,O P Q R S","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":7,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":327,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":250.278,"prompt_per_token_ms":0.7796822429906541,"prompt_per_second":1282.5737779589097,"predicted_n":7,"predicted_ms":316.496,"predicted_per_token_ms":45.21371428571428,"predicted_per_second":22.11718315555331}}'
- stopcheck:
    cells: [across-words whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"N,","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["O P Q"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"O P Q","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":12.912,"prompt_per_token_ms":12.912,"prompt_per_second":77.44733581164807,"predicted_n":4,"predicted_ms":74.67,"predicted_per_token_ms":18.6675,"predicted_per_second":53.56903709655819}}'
- stopcheck:
    cells: [across-words stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"N","tokens":[78],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":",O","tokens":[537],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" P","tokens":[494],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" Q","tokens":[495],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" R","tokens":[496],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":" S","tokens":[497],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":7,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":327,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.171,"prompt_per_token_ms":13.171,"prompt_per_second":75.92437931819907,"predicted_n":7,"predicted_ms":129.837,"predicted_per_token_ms":18.548142857142857,"predicted_per_second":53.91375339849196}}

- stopcheck:
    cells: [across-words stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["O P Q"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"N","tokens":[78],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[537],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[494],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":",","tokens":[495],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":35.871,"prompt_per_token_ms":35.871,"prompt_per_second":27.877672771877002,"predicted_n":4,"predicted_ms":78.304,"predicted_per_token_ms":19.576,"predicted_per_second":51.08295872496935}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["O P Q"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"k42ksjcccccccccccccccccccccccccccccccccccccccccctvxgdbcccccccccccccccccccccccccccccccccccccccccc2ozolqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrqttg4kbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbboaeceu333333333333333333333333333333333333333333gori6wrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"O P Q","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":35.871,"prompt_per_token_ms":35.871,"prompt_per_second":27.877672771877002,"predicted_n":4,"predicted_ms":78.304,"predicted_per_token_ms":19.576,"predicted_per_second":51.08295872496935}}

- stopcheck:
    cells: [long-stop whole, long-false-start whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":17,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":337,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":218.775,"prompt_per_token_ms":0.6815420560747664,"prompt_per_second":1467.2608844703461,"predicted_n":17,"predicted_ms":303.247,"predicted_per_token_ms":17.838058823529412,"predicted_per_second":56.05991155724541}}'
- stopcheck:
    cells: [long-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"go,","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":12,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one two three four five six seven eight nine ten eleven twelve"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"one two three four five six seven eight nine ten eleven twelve","tokens_cached":332,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.796,"prompt_per_token_ms":11.796,"prompt_per_second":84.774499830451,"predicted_n":12,"predicted_ms":422.178,"predicted_per_token_ms":35.1815,"predicted_per_second":28.424029674686984}}'
- stopcheck:
    cells: [long-stop stream, long-false-start stream, holdback stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"go,one","tokens":[555],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" two","tokens":[531],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" three","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" four","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" five","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":" six","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" seven","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":" eight","tokens":[501],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":" nine","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":" ten","tokens":[524],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":" eleven","tokens":[502],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":" twelve","tokens":[530],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":" so","tokens":[520],"stop":false,"id_slot":-1,"tokens_predicted":14,"tokens_evaluated":321}

        data: {"index":0,"content":" much","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":15,"tokens_evaluated":321}

        data: {"index":0,"content":" more","tokens":[511],"stop":false,"id_slot":-1,"tokens_predicted":16,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":17,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":17,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":337,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.988,"prompt_per_token_ms":25.988,"prompt_per_second":38.47929813760197,"predicted_n":17,"predicted_ms":247.361,"predicted_per_token_ms":14.550647058823529,"predicted_per_second":68.72546601929973}}

- stopcheck:
    cells: [long-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven twelve"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"","tokens":[555],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[531],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[501],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[524],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[502],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":"go,","tokens":[530],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.872,"prompt_per_token_ms":25.872,"prompt_per_second":38.651824366110084,"predicted_n":12,"predicted_ms":273.753,"predicted_per_token_ms":22.812749999999998,"predicted_per_second":43.83513605330353}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":12,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one two three four five six seven eight nine ten eleven twelve"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"one two three four five six seven eight nine ten eleven twelve","tokens_cached":332,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":25.872,"prompt_per_token_ms":25.872,"prompt_per_second":38.651824366110084,"predicted_n":12,"predicted_ms":273.753,"predicted_per_token_ms":22.812749999999998,"predicted_per_second":43.83513605330353}}

- stopcheck:
    cells: [long-false-start whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"go,one two three four five six seven eight nine ten eleven twelve and so much more","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":17,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one two three four five six seven eight nine ten eleven zebra"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":337,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":208.349,"prompt_per_token_ms":0.6490623052959501,"prompt_per_second":1540.6841405526307,"predicted_n":17,"predicted_ms":267.446,"predicted_per_token_ms":15.732117647058825,"predicted_per_second":63.56423352751583}}'
- stopcheck:
    cells: [long-false-start stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["one two three four five six seven eight nine ten eleven zebra"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"","tokens":[555],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[531],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[501],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[524],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[502],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":"go,one two three four five six seven eight nine ten eleven twelve","tokens":[530],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[520],"stop":false,"id_slot":-1,"tokens_predicted":14,"tokens_evaluated":321}

        data: {"index":0,"content":" so much","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":15,"tokens_evaluated":321}

        data: {"index":0,"content":" more","tokens":[511],"stop":false,"id_slot":-1,"tokens_predicted":16,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":17,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":17,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["one two three four five six seven eight nine ten eleven zebra"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":337,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.815,"prompt_per_token_ms":13.815,"prompt_per_second":72.38508867173363,"predicted_n":17,"predicted_ms":354.826,"predicted_per_token_ms":20.872117647058825,"predicted_per_second":47.91080698708662}}

- stopcheck:
    cells: [holdback stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["0123456789"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"go,one","tokens":[555],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" two","tokens":[531],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" three","tokens":[529],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" four","tokens":[505],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" five","tokens":[503],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":" six","tokens":[519],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" seven","tokens":[518],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":" eight","tokens":[501],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":" nine","tokens":[513],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":" ten","tokens":[524],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":" eleven","tokens":[502],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":" twelve","tokens":[530],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":" so","tokens":[520],"stop":false,"id_slot":-1,"tokens_predicted":14,"tokens_evaluated":321}

        data: {"index":0,"content":" much","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":15,"tokens_evaluated":321}

        data: {"index":0,"content":" more","tokens":[511],"stop":false,"id_slot":-1,"tokens_predicted":16,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":17,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":17,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["0123456789"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"6wdk5lken7xsw2hlcccccccccccccccccccccccccccccccczcl3zs76jcgeuammccccccccccccccccccccccccccccccccgeqkbs3zf3lt5u7irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrest7iphswpot6u5xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhmgo42rx7hwqfhwg33333333333333333333333333333333xvjyvtzfuo55xkxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":337,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":211.275,"prompt_per_token_ms":211.275,"prompt_per_second":4.733167672464797,"predicted_n":17,"predicted_ms":397.543,"predicted_per_token_ms":23.384882352941176,"predicted_per_second":42.762669698623796}}

...
