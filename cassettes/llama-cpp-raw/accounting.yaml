# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:16:47Z', release: 2}
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:13:59Z', release: 3}
  exchanges: 14
  cells:
    match-billed whole:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    match-billed stream:
      fingerprint: c9b41f52ddbe
      recording: 0
      way: scripted
      stops:
      - [<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-]
    logprobs whole:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', logprobs-misaligned]
    logprobs whole split-match:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, split-match, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole other-tokens:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [logprobs whole, other-tokens, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["END"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs whole stop-text:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [BCA]
      varies: [logprobs whole, stop-text, whole, '{"id":"logprobs","emits":[{"bytes":"48656c6c6f"},{"bytes":"2c"},{"bytes":"4243"},{"bytes":"41"},{"bytes":"206f66"},{"bytes":"206974"}],"stop":["BCA"],"observe":"logprobs","source":"https://github.com/NVIDIA/TensorRT-LLM/pull/18190"}']
    logprobs stream:
      fingerprint: e01af9d2c133
      recording: 1
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [match-billed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"alpha<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-6>> and then the text goes on for a good while after the stop has come","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":22,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":342,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":164.545,"prompt_per_token_ms":0.512601246105919,"prompt_per_second":1950.8341183262937,"predicted_n":22,"predicted_ms":657.343,"predicted_per_token_ms":29.87922727272727,"predicted_per_second":33.468067660262605}}'
- stopcheck:
    cells: [match-billed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"alpha","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":18.38,"prompt_per_token_ms":18.38,"prompt_per_second":54.4069640914037,"predicted_n":6,"predicted_ms":123.17,"predicted_per_token_ms":20.528333333333332,"predicted_per_second":48.71316067224162}}'
- stopcheck:
    cells: [match-billed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"alpha<<","tokens":[553],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"1-2-3-4","tokens":[541],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"-5-6-7-","tokens":[540],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"8-9-0-1","tokens":[543],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"-2-3-4-","tokens":[539],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"5-6>>","tokens":[542],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":" then","tokens":[527],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":" the","tokens":[526],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321}

        data: {"index":0,"content":" text","tokens":[525],"stop":false,"id_slot":-1,"tokens_predicted":10,"tokens_evaluated":321}

        data: {"index":0,"content":" goes","tokens":[506],"stop":false,"id_slot":-1,"tokens_predicted":11,"tokens_evaluated":321}

        data: {"index":0,"content":" on","tokens":[515],"stop":false,"id_slot":-1,"tokens_predicted":12,"tokens_evaluated":321}

        data: {"index":0,"content":" for","tokens":[504],"stop":false,"id_slot":-1,"tokens_predicted":13,"tokens_evaluated":321}

        data: {"index":0,"content":" a","tokens":[274],"stop":false,"id_slot":-1,"tokens_predicted":14,"tokens_evaluated":321}

        data: {"index":0,"content":" good","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":15,"tokens_evaluated":321}

        data: {"index":0,"content":" while","tokens":[533],"stop":false,"id_slot":-1,"tokens_predicted":16,"tokens_evaluated":321}

        data: {"index":0,"content":" after","tokens":[498],"stop":false,"id_slot":-1,"tokens_predicted":17,"tokens_evaluated":321}

        data: {"index":0,"content":" the","tokens":[526],"stop":false,"id_slot":-1,"tokens_predicted":18,"tokens_evaluated":321}

        data: {"index":0,"content":" stop","tokens":[521],"stop":false,"id_slot":-1,"tokens_predicted":19,"tokens_evaluated":321}

        data: {"index":0,"content":" has","tokens":[508],"stop":false,"id_slot":-1,"tokens_predicted":20,"tokens_evaluated":321}

        data: {"index":0,"content":" come","tokens":[500],"stop":false,"id_slot":-1,"tokens_predicted":21,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":22,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":22,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":342,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.732,"prompt_per_token_ms":14.732,"prompt_per_second":67.8794461037198,"predicted_n":22,"predicted_ms":747.806,"predicted_per_token_ms":33.99118181818182,"predicted_per_second":29.41939486979243}}

- stopcheck:
    cells: [match-billed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"","tokens":[553],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[541],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[540],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[543],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[539],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"alpha","tokens":[542],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.121,"prompt_per_token_ms":9.121,"prompt_per_second":109.6371011950444,"predicted_n":6,"predicted_ms":115.643,"predicted_per_token_ms":19.273833333333332,"predicted_per_second":51.88381484395943}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sqtd6qwg5lbtetvi25aascccccccccccccccccccccccccccv7spckua75mqlfb5v7245ccccccccccccccccccccccccccceiufxv5lyee7ogyhcyo6mrrrrrrrrrrrrrrrrrrrrrrrrrrr2oze4h6hmaixulsesmlcubbbbbbbbbbbbbbbbbbbbbbbbbbbjweughfvalzc76mixamee333333333333333333333333333qjmcfhxn7bimr67vf7csqrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"<<1-2-3-4-5-6-7-8-9-0-1-2-3-4-5-","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":9.121,"prompt_per_token_ms":9.121,"prompt_per_second":109.6371011950444,"predicted_n":6,"predicted_ms":115.643,"predicted_per_token_ms":19.273833333333332,"predicted_per_second":51.88381484395943}}

- stopcheck:
    cells: [logprobs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,END of it","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":7,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":327,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":126.483,"prompt_per_token_ms":0.395259375,"prompt_per_second":2529.9842666603417,"predicted_n":7,"predicted_ms":58.063,"predicted_per_token_ms":8.294714285714287,"predicted_per_second":120.55870347725747},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":507,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":507,"token":"EN","bytes":[69,78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.832,"prompt_per_token_ms":2.832,"prompt_per_second":353.1073446327684,"predicted_n":4,"predicted_ms":19.997,"predicted_per_token_ms":4.99925,"predicted_per_second":200.0300045006751},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,END of it","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":142.813,"prompt_per_token_ms":0.44490031152647974,"prompt_per_second":2247.6945376121225,"predicted_n":6,"predicted_ms":50.449,"predicted_per_token_ms":8.408166666666666,"predicted_per_second":118.93199072330472},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":508,"token":"END","bytes":[69,78,68],"logprob":0.0,"top_logprobs":[{"id":508,"token":"END","bytes":[69,78,68],"logprob":0.0}]},{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tec6ncccccccccccccccccccccccccccccccccccccccccccnwptvcccccccccccccccccccccccccccccccccccccccccccda6wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kdwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdjou3333333333333333333333333333333333333333333mi4eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.917,"prompt_per_token_ms":5.917,"prompt_per_second":169.00456312320432,"predicted_n":3,"predicted_ms":19.251,"predicted_per_token_ms":6.417000000000001,"predicted_per_second":155.83606046439147}}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,END of it","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":120.856,"prompt_per_token_ms":0.3764984423676012,"prompt_per_second":2656.0534851393395,"predicted_n":8,"predicted_ms":52.625,"predicted_per_token_ms":6.578125,"predicted_per_second":152.0190023752969},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":69,"token":"E","bytes":[69],"logprob":0.0,"top_logprobs":[{"id":69,"token":"E","bytes":[69],"logprob":0.0}]},{"id":78,"token":"N","bytes":[78],"logprob":0.0,"top_logprobs":[{"id":78,"token":"N","bytes":[78],"logprob":0.0}]},{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]},{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tegkd6ncccccccccccccccccccccccccccccccccccccccccnwltotvcccccccccccccccccccccccccccccccccccccccccdaf2vwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kkqtwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfd7otou33333333333333333333333333333333333333333miug7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.775,"prompt_per_token_ms":2.775,"prompt_per_second":360.36036036036035,"predicted_n":5,"predicted_ms":30.603,"predicted_per_token_ms":6.1206000000000005,"predicted_per_second":163.38267490115345},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,BCA of it","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":7,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":327,"timings":{"cache_n":3,"prompt_n":318,"prompt_ms":135.373,"prompt_per_token_ms":0.4257012578616352,"prompt_per_second":2349.0651754781234,"predicted_n":7,"predicted_ms":50.418,"predicted_per_token_ms":7.202571428571429,"predicted_per_second":138.83930342338056},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]},{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]},{"id":503,"token":"BC","bytes":[66,67],"logprob":0.0,"top_logprobs":[{"id":503,"token":"BC","bytes":[66,67],"logprob":0.0}]},{"id":65,"token":"A","bytes":[65],"logprob":0.0,"top_logprobs":[{"id":65,"token":"A","bytes":[65],"logprob":0.0}]},{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0}]},{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0}]},{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": false, "prompt": "tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello,","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["BCA"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tecq6nccccccccccccccccccccccccccccccccccccccccccnwnwtvccccccccccccccccccccccccccccccccccccccccccdai2wyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7ksvwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdizou333333333333333333333333333333333333333333mi3keorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"BCA","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":6.909,"prompt_per_token_ms":6.909,"prompt_per_second":144.73874656245476,"predicted_n":4,"predicted_ms":20.042,"predicted_per_token_ms":5.0105,"predicted_per_second":199.58088015168144},"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}'
- stopcheck:
    cells: [logprobs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": true, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321,"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321,"completion_probabilities":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}

        data: {"index":0,"content":"EN","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"completion_probabilities":[{"id":507,"token":"EN","bytes":[69,78],"logprob":0.0,"top_logprobs":[{"id":507,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}

        data: {"index":0,"content":"D","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"completion_probabilities":[{"id":68,"token":"D","bytes":[68],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}

        data: {"index":0,"content":" of","tokens":[496],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321,"completion_probabilities":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0,"top_logprobs":[{"id":496,"token":" of","bytes":[32,111,102],"logprob":0.0}]}]}

        data: {"index":0,"content":" it","tokens":[495],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321,"completion_probabilities":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0,"top_logprobs":[{"id":495,"token":" it","bytes":[32,105,116],"logprob":0.0}]}]}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321,"completion_probabilities":[{"id":256,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":256,"token":"","bytes":[],"logprob":0.0}]}]}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":7,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":327,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.993,"prompt_per_token_ms":2.993,"prompt_per_second":334.1129301703976,"predicted_n":7,"predicted_ms":74.643,"predicted_per_token_ms":10.663285714285715,"predicted_per_second":93.77972482349315}}

- stopcheck:
    cells: [logprobs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "n_probs": 1, "stream": true, "prompt": "tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[512],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321,"completion_probabilities":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0,"top_logprobs":[{"id":512,"token":"Hello","bytes":[72,101,108,108,111],"logprob":0.0}]}]}

        data: {"index":0,"content":",","tokens":[44],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321,"completion_probabilities":[{"id":44,"token":",","bytes":[44],"logprob":0.0,"top_logprobs":[{"id":44,"token":",","bytes":[44],"logprob":0.0}]}]}

        data: {"index":0,"content":"","tokens":[507],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"completion_probabilities":[{"id":507,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":507,"token":"EN","bytes":[69,78],"logprob":0.0}]}]}

        data: {"index":0,"content":"","tokens":[68],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.902,"prompt_per_token_ms":2.902,"prompt_per_second":344.5899379738112,"predicted_n":4,"predicted_ms":30.636,"predicted_per_token_ms":7.659,"predicted_per_second":130.56534795665232},"completion_probabilities":[{"id":68,"token":"","bytes":[],"logprob":0.0,"top_logprobs":[{"id":68,"token":"D","bytes":[68],"logprob":0.0}]}]}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":1,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"tejd6nccccccccccccccccccccccccccccccccccccccccccnwyotvccccccccccccccccccccccccccccccccccccccccccdasvwyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7kotwlbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdttou333333333333333333333333333333333333333333miu7eorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.902,"prompt_per_token_ms":2.902,"prompt_per_second":344.5899379738112,"predicted_n":4,"predicted_ms":30.636,"predicted_per_token_ms":7.659,"predicted_per_second":130.56534795665232}}

...
