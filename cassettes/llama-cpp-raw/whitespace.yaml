# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:16:47Z', edition: 2}
  exchanges: 6
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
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
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one-two three ","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":219.311,"prompt_per_token_ms":0.6832118380062305,"prompt_per_second":1463.6748726694054,"predicted_n":6,"predicted_ms":119.891,"predicted_per_token_ms":19.981833333333334,"predicted_per_second":50.04545795764486}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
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
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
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

        data: {"index":0,"content":"","tokens":[548],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.546,"prompt_per_token_ms":14.546,"prompt_per_second":68.74742197167606,"predicted_n":6,"predicted_ms":101.723,"predicted_per_token_ms":16.953833333333332,"predicted_per_second":58.98371066523795}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":14.546,"prompt_per_token_ms":14.546,"prompt_per_second":68.74742197167606,"predicted_n":6,"predicted_ms":101.723,"predicted_per_token_ms":16.953833333333332,"predicted_per_second":58.98371066523795}}

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"one-two three END four\n","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":9,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"word","stopping_word":"STOP","tokens_cached":329,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.448,"prompt_per_token_ms":27.448,"prompt_per_second":36.43252696006995,"predicted_n":9,"predicted_ms":181.104,"predicted_per_token_ms":20.122666666666667,"predicted_per_second":49.69520275642725}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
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

        data: {"index":0,"content":"","tokens":[552],"stop":false,"id_slot":-1,"tokens_predicted":9,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.197,"prompt_per_token_ms":17.197,"prompt_per_second":58.14967726929116,"predicted_n":9,"predicted_ms":170.824,"predicted_per_token_ms":18.980444444444444,"predicted_per_second":52.6858052732637}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":9,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["STOP"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"nc6drckzk5lkcccccccccccccccccccccccccccccccccccc5bhl7p3y4zs7ccccccccccccccccccccccccccccccccccccqytqz6krxbs3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfhjttd7u5iphbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjx4gkjo3n42r333333333333333333333333333333333333347j34yacvtzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":true,"truncated":false,"stop_type":"word","stopping_word":"STOP","tokens_cached":329,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.197,"prompt_per_token_ms":17.197,"prompt_per_second":58.14967726929116,"predicted_n":9,"predicted_ms":170.824,"predicted_per_token_ms":18.980444444444444,"predicted_per_second":52.6858052732637}}

...
