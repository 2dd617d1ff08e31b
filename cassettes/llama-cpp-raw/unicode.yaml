# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-26T08:16:47Z', release: 2}
  - {provider: llama-cpp-raw, protocol: llama-cpp, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-27T11:13:59Z', release: 3}
  exchanges: 60
  cells:
    cjk-stop whole:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    cjk-stop stream:
      fingerprint: 52b4c1a7f679
      recording: 0
      way: scripted
      stops:
      - [終]
    emoji-stop whole:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    emoji-stop stream:
      fingerprint: 328778f01ae7
      recording: 0
      way: scripted
      stops:
      - ["\U0001F30A"]
    stop-split-in-bytes whole:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    stop-split-in-bytes stream:
      fingerprint: 89ead545d803
      recording: 0
      way: scripted
      stops:
      - [終]
    shared-lead-bytes whole:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    shared-lead-bytes stream:
      fingerprint: 4ac07aea8a26
      recording: 0
      way: scripted
      stops:
      - [組]
    split-character-before-match whole:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    split-character-before-match stream:
      fingerprint: 87acf9768950
      recording: 0
      way: scripted
      stops:
      - [b]
    character-and-stop-in-one-token whole:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    character-and-stop-in-one-token stream:
      fingerprint: 8a7ba6dd9bb5
      recording: 0
      way: scripted
      stops:
      - [END]
    match-then-half-character whole:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    match-then-half-character whole inside-token:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, inside-token, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole non-ascii:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, non-ascii, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"454e4446"},{"bytes":"4243"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole other-tokens:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      varies: [match-then-half-character whole, other-tokens, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"e6"},{"bytes":"97a5"},{"bytes":"207461696c"}],"stop":["END"]}']
    match-then-half-character whole stop-text:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [CFB]
      varies: [match-then-half-character whole, stop-text, whole, '{"id":"match-then-half-character","emits":[{"bytes":"61"},{"bytes":"4346424a"},{"bytes":"4748"},{"bytes":"207461696c"}],"stop":["CFB"]}']
    match-then-half-character stream:
      fingerprint: 2d352af32893
      recording: 1
      way: scripted
      stops:
      - [END]
      known: [fail, '', stop-ignored]
    offsets-in-characters whole:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    offsets-in-characters stream:
      fingerprint: 6a0c63724f4e
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes whole:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    holdback-between-bytes stream:
      fingerprint: c86636ee86ea
      recording: 0
      way: scripted
      stops:
      - [END]
    wide-prefix-held whole:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    wide-prefix-held stream:
      fingerprint: 57768b98a034
      recording: 0
      way: scripted
      stops:
      - [終了]
    opens-with-half-character whole:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    opens-with-half-character stream:
      fingerprint: b47e64019fe0
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character whole:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    limit-inside-character stream:
      fingerprint: 7efd15e67adf
      recording: 0
      way: scripted
      stops:
      - [END]
    not-normalised whole:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    not-normalised stream:
      fingerprint: a289c69a6a73
      recording: 0
      way: scripted
      stops:
      - [café]
    line-separator whole:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
    line-separator stream:
      fingerprint: 823d5cc2791a
      recording: 0
      way: scripted
      stops:
      - - "\Lc"
interactions:
- stopcheck:
    cells: [cjk-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"こんにちは終わりです","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":211.173,"prompt_per_token_ms":0.6578598130841121,"prompt_per_second":1520.0806921339376,"predicted_n":5,"predicted_ms":104.103,"predicted_per_token_ms":20.8206,"predicted_per_second":48.02935554210734}}'
- stopcheck:
    cells: [cjk-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"こんにちは","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":2,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終","tokens_cached":322,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":35.632,"prompt_per_token_ms":35.632,"prompt_per_second":28.064660978895375,"predicted_n":2,"predicted_ms":22.41,"predicted_per_token_ms":11.205,"predicted_per_second":89.2458723784025}}'
- stopcheck:
    cells: [cjk-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"こんにちは","tokens":[564],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"終","tokens":[570],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"わり","tokens":[566],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"です","tokens":[565],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":35.427,"prompt_per_token_ms":35.427,"prompt_per_second":28.227058458238066,"predicted_n":5,"predicted_ms":114.197,"predicted_per_token_ms":22.8394,"predicted_per_second":43.783987320157266}}

- stopcheck:
    cells: [cjk-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"こんにちは","tokens":[564],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[570],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.149,"prompt_per_token_ms":4.149,"prompt_per_second":241.02193299590263,"predicted_n":2,"predicted_ms":277.91,"predicted_per_token_ms":138.955,"predicted_per_second":7.196574430571047}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":2,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"7vk7ccccccccccccccccccccccccccccccccccccccccccccwgtccccccccccccccccccccccccccccccccccccccccccccc23egrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvp6obbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfvom33333333333333333333333333333333333333333333jua3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終","tokens_cached":322,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.149,"prompt_per_token_ms":4.149,"prompt_per_second":241.02193299590263,"predicted_n":2,"predicted_ms":277.91,"predicted_per_token_ms":138.955,"predicted_per_second":7.196574430571047}}

- stopcheck:
    cells: [emoji-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"surf\U0001F30A is up\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":325,\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":246.957,\"prompt_per_token_ms\":0.7693364485981308,\"prompt_per_second\":1299.8214264021674,\"predicted_n\":5,\"predicted_ms\":296.819,\"predicted_per_token_ms\":59.363800000000005,\"predicted_per_second\":16.84528281545319}}"
- stopcheck:
    cells: [emoji-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"n_predict\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"surf\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":2,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"\U0001F30A\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"\U0001F30A\",\"tokens_cached\":322,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":13.732,\"prompt_per_token_ms\":13.732,\"prompt_per_second\":72.82260413632392,\"predicted_n\":2,\"predicted_ms\":29.134,\"predicted_per_token_ms\":14.567,\"predicted_per_second\":68.64831468387452}}"
- stopcheck:
    cells: [emoji-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"surf\",\"tokens\":[558],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\U0001F30A\",\"tokens\":[478],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\" is\",\"tokens\":[509],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":3,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\" up\",\"tokens\":[532],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":4,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[256],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":5,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":325,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.411,\"prompt_per_token_ms\":3.411,\"prompt_per_second\":293.1691586045148,\"predicted_n\":5,\"predicted_ms\":116.52,\"predicted_per_token_ms\":23.304,\"predicted_per_second\":42.91108822519739}}\n\n"
- stopcheck:
    cells: [emoji-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\U0001F30A\"], \"n_predict\": 64, \"temperature\": 0, \"stream\": true, \"prompt\": \"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"surf\",\"tokens\":[558],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[478],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.3,\"prompt_per_token_ms\":3.3,\"prompt_per_second\":303.03030303030306,\"predicted_n\":2,\"predicted_ms\":19.005,\"predicted_per_token_ms\":9.5025,\"predicted_per_second\":105.23546435148646}}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":2,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"\U0001F30A\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"xublcccccccccccccccccccccccccccccccccccccccccccciwp3ccccccccccccccccccccccccccccccccccccccccccccmp7lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsn3cbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbz3lz33333333333333333333333333333333333333333333aguqrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"\U0001F30A\",\"tokens_cached\":322,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":3.3,\"prompt_per_token_ms\":3.3,\"prompt_per_second\":303.03030303030306,\"predicted_n\":2,\"predicted_ms\":19.005,\"predicted_per_token_ms\":9.5025,\"predicted_per_second\":105.23546435148646}}\n\n"
- stopcheck:
    cells: [stop-split-in-bytes whole, shared-lead-bytes whole, split-character-before-match whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a終b tail","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":228.3,"prompt_per_token_ms":0.7112149532710281,"prompt_per_second":1406.0446780551904,"predicted_n":6,"predicted_ms":74.245,"predicted_per_token_ms":12.374166666666667,"predicted_per_second":80.81352279614788}}'
- stopcheck:
    cells: [stop-split-in-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":27.342,"prompt_per_token_ms":27.342,"prompt_per_second":36.5737692926633,"predicted_n":3,"predicted_ms":75.959,"predicted_per_token_ms":25.319666666666667,"predicted_per_second":39.49499071867718}}'
- stopcheck:
    cells: [stop-split-in-bytes stream, shared-lead-bytes stream, split-character-before-match stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"終","tokens":[130],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"b","tokens":[98],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":4.095,"prompt_per_token_ms":4.095,"prompt_per_second":244.2002442002442,"predicted_n":6,"predicted_ms":404.801,"predicted_per_token_ms":67.46683333333333,"predicted_per_second":14.8220977714976}}

- stopcheck:
    cells: [stop-split-in-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[130],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.142,"prompt_per_token_ms":19.142,"prompt_per_second":52.24114512590116,"predicted_n":3,"predicted_ms":40.143,"predicted_per_token_ms":13.381,"predicted_per_second":74.73283013227712}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":19.142,"prompt_per_token_ms":19.142,"prompt_per_second":52.24114512590116,"predicted_n":3,"predicted_ms":40.143,"predicted_per_token_ms":13.381,"predicted_per_second":74.73283013227712}}

- stopcheck:
    cells: [shared-lead-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a終b tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["組"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":273.499,"prompt_per_token_ms":0.8520218068535826,"prompt_per_second":1173.678879995905,"predicted_n":6,"predicted_ms":123.93,"predicted_per_token_ms":20.655,"predicted_per_second":48.41442749939482}}'
- stopcheck:
    cells: [shared-lead-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["組"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"終","tokens":[130],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"b","tokens":[98],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["組"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.557,"prompt_per_token_ms":16.557,"prompt_per_second":60.3974149906384,"predicted_n":6,"predicted_ms":127.45,"predicted_per_token_ms":21.241666666666667,"predicted_per_second":47.07728520988623}}

- stopcheck:
    cells: [split-character-before-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a終","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["b"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"b","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":39.197,"prompt_per_token_ms":39.197,"prompt_per_second":25.512156542592543,"predicted_n":4,"predicted_ms":62.241,"predicted_per_token_ms":15.56025,"predicted_per_second":64.26631962854067}}'
- stopcheck:
    cells: [split-character-before-match stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["b"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"終","tokens":[130],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[98],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":207.629,"prompt_per_token_ms":207.629,"prompt_per_second":4.81628288919178,"predicted_n":4,"predicted_ms":75.103,"predicted_per_token_ms":18.77575,"predicted_per_second":53.26018933997311}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["b"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s3mwqcccccccccccccccccccccccccccccccccccccccccccidba5cccccccccccccccccccccccccccccccccccccccccccak62orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpwwhzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs2cd3333333333333333333333333333333333333333333fzs7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"b","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":207.629,"prompt_per_token_ms":207.629,"prompt_per_second":4.81628288919178,"predicted_n":4,"predicted_ms":75.103,"predicted_per_token_ms":18.77575,"predicted_per_second":53.26018933997311}}

- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a日END tail","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":207.555,"prompt_per_token_ms":0.648609375,"prompt_per_second":1541.7600154176,"predicted_n":5,"predicted_ms":85.119,"predicted_per_token_ms":17.0238,"predicted_per_second":58.74129160351978}}'
- stopcheck:
    cells: [character-and-stop-in-one-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a日","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":12.116,"prompt_per_token_ms":12.116,"prompt_per_second":82.53549026081215,"predicted_n":3,"predicted_ms":30.412,"predicted_per_token_ms":10.137333333333332,"predicted_per_second":98.64527160331448}}'
- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"日END","tokens":[561],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":22.273,"prompt_per_token_ms":22.273,"prompt_per_second":44.897409419476496,"predicted_n":5,"predicted_ms":83.516,"predicted_per_token_ms":16.703200000000002,"predicted_per_second":59.868767661286455}}

- stopcheck:
    cells: [character-and-stop-in-one-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"日","tokens":[561],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.844,"prompt_per_token_ms":17.844,"prompt_per_second":56.04124635731898,"predicted_n":3,"predicted_ms":34.383,"predicted_per_token_ms":11.461,"predicted_per_second":87.2524212546898}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"szmqccccccccccccccccccccccccccccccccccccccccccccitx5ccccccccccccccccccccccccccccccccccccccccccccascorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcxzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjhld33333333333333333333333333333333333333333333f3wfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":17.844,"prompt_per_token_ms":17.844,"prompt_per_second":56.04124635731898,"predicted_n":3,"predicted_ms":34.383,"predicted_per_token_ms":11.461,"predicted_per_second":87.2524212546898}}

- stopcheck:
    cells: [match-then-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aEND日 tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":111.782,"prompt_per_token_ms":0.34823052959501555,"prompt_per_second":2871.660911416865,"predicted_n":5,"predicted_ms":52.892,"predicted_per_token_ms":10.5784,"predicted_per_second":94.53225440520305}}'
- stopcheck:
    cells: [match-then-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aEND日 tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.553,"prompt_per_token_ms":13.553,"prompt_per_second":73.78440197742196,"predicted_n":5,"predicted_ms":58.174,"predicted_per_token_ms":11.6348,"predicted_per_second":85.94904940351358}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aEND日 tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":166.766,"prompt_per_token_ms":0.5195202492211838,"prompt_per_second":1924.852787738508,"predicted_n":6,"predicted_ms":48.569,"predicted_per_token_ms":8.094833333333334,"predicted_per_second":123.53558854413309}}'
- stopcheck:
    cells: [match-then-half-character whole inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":2,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sch4qcccccccccccccccccccccccccccccccccccccccccccipxa5ccccccccccccccccccccccccccccccccccccccccccca6lforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpdvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjjdtd3333333333333333333333333333333333333333333f4frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":322,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.826,"prompt_per_token_ms":2.826,"prompt_per_second":353.8570417551309,"predicted_n":2,"predicted_ms":6.311,"predicted_per_token_ms":3.1555,"predicted_per_second":316.906987799081}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aENDFBC tail","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":138.261,"prompt_per_token_ms":0.4307196261682243,"prompt_per_second":2321.695922928375,"predicted_n":5,"predicted_ms":36.472,"predicted_per_token_ms":7.2944,"predicted_per_second":137.09146742706733}}'
- stopcheck:
    cells: [match-then-half-character whole non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":2,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"secqcccccccccccccccccccccccccccccccccccccccccccciln5ccccccccccccccccccccccccccccccccccccccccccccadiorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp5szbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjwid33333333333333333333333333333333333333333333fu3frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":322,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.771,"prompt_per_token_ms":2.771,"prompt_per_second":360.8805485384338,"predicted_n":2,"predicted_ms":6.562,"predicted_per_token_ms":3.281,"predicted_per_second":304.7851264858275}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aEND日 tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":139.352,"prompt_per_token_ms":0.435475,"prompt_per_second":2296.343073655204,"predicted_n":8,"predicted_ms":58.062,"predicted_per_token_ms":7.25775,"predicted_per_second":137.78374840687542}}'
- stopcheck:
    cells: [match-then-half-character whole other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sgkdh4qccccccccccccccccccccccccccccccccccccccccciltoxa5cccccccccccccccccccccccccccccccccccccccccaf2vlforrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpkqtvizbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbj7otdtd33333333333333333333333333333333333333333fug7frfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.721,"prompt_per_token_ms":2.721,"prompt_per_second":367.5119441381845,"predicted_n":4,"predicted_ms":23.74,"predicted_per_token_ms":5.935,"predicted_per_second":168.4919966301601}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"aCFBJGH tail","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":1,"prompt_n":320,"prompt_ms":155.197,"prompt_per_token_ms":0.484990625,"prompt_per_second":2061.8955263310504,"predicted_n":5,"predicted_ms":39.456,"predicted_per_token_ms":7.8912,"predicted_per_second":126.72343876723438}}'
- stopcheck:
    cells: [match-then-half-character whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CFB"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":2,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["CFB"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sdnqcccccccccccccccccccccccccccccccccccccccccccciod5ccccccccccccccccccccccccccccccccccccccccccccaydorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpcozbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjpxd33333333333333333333333333333333333333333333futfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"CFB","tokens_cached":322,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.631,"prompt_per_token_ms":2.631,"prompt_per_second":380.08361839604714,"predicted_n":2,"predicted_ms":2.369,"predicted_per_token_ms":1.1845,"predicted_per_second":844.2380751371886}}'
- stopcheck:
    cells: [match-then-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"END日","tokens":[450],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[498],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":13.549,"prompt_per_token_ms":13.549,"prompt_per_second":73.80618495829951,"predicted_n":5,"predicted_ms":44.637,"predicted_per_token_ms":8.9274,"predicted_per_second":112.01469632815827}}

- stopcheck:
    cells: [match-then-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"END日","tokens":[450],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[498],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"s24qccccccccccccccccccccccccccccccccccccccccccccida5cccccccccccccccccccccccccccccccccccccccccccca6forrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrp4izbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjbtd33333333333333333333333333333333333333333333fmrfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":11.556,"prompt_per_token_ms":11.556,"prompt_per_second":86.53513326410523,"predicted_n":5,"predicted_ms":29.287,"predicted_per_token_ms":5.8574,"predicted_per_second":170.72421210776113}}

- stopcheck:
    cells: [offsets-in-characters whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"é日本\U0001F30A,END tail\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":7,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":327,\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":153.326,\"prompt_per_token_ms\":0.4776510903426791,\"prompt_per_second\":2093.5783885316255,\"predicted_n\":7,\"predicted_ms\":99.339,\"predicted_per_token_ms\":14.191285714285714,\"predicted_per_second\":70.46577879785382}}"
- stopcheck:
    cells: [offsets-in-characters whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"é日本\U0001F30A,\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"END\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"END\",\"tokens_cached\":325,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":13.779,\"prompt_per_token_ms\":13.779,\"prompt_per_second\":72.57420712678714,\"predicted_n\":5,\"predicted_ms\":70.541,\"predicted_per_token_ms\":14.1082,\"predicted_per_second\":70.88076437816306}}"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"é\",\"tokens\":[466],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"日本\",\"tokens\":[568],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\U0001F30A\",\"tokens\":[478],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":3,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\",\",\"tokens\":[44],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":4,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"END\",\"tokens\":[548],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":5,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\" tail\",\"tokens\":[522],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":6,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[256],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":7,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":7,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":327,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":17.203,\"prompt_per_token_ms\":17.203,\"prompt_per_second\":58.12939603557519,\"predicted_n\":7,\"predicted_ms\":124.797,\"predicted_per_token_ms\":17.828142857142858,\"predicted_per_second\":56.09109193329968}}\n\n"
- stopcheck:
    cells: [offsets-in-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"é\",\"tokens\":[466],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"日本\",\"tokens\":[568],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\U0001F30A\",\"tokens\":[478],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":3,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\",\",\"tokens\":[44],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":4,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[548],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":5,\"tokens_evaluated\":321,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":18.46,\"prompt_per_token_ms\":18.46,\"prompt_per_second\":54.17118093174431,\"predicted_n\":5,\"predicted_ms\":74.586,\"predicted_per_token_ms\":14.9172,\"predicted_per_second\":67.03670930201379}}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":0,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"END\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"6muecqcccccccccccccccccccccccccccccccccccccccccclywwp5ccccccccccccccccccccccccccccccccccccccccccvppa6orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsvnkdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjs3djd333333333333333333333333333333333333333333fhgi4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"END\",\"tokens_cached\":325,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":18.46,\"prompt_per_token_ms\":18.46,\"prompt_per_second\":54.17118093174431,\"predicted_n\":5,\"predicted_ms\":74.586,\"predicted_per_token_ms\":14.9172,\"predicted_per_second\":67.03670930201379}}\n\n"
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"2 × 3 ≈ 六 or so","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":150.747,"prompt_per_token_ms":0.4696168224299066,"prompt_per_second":2129.395609862883,"predicted_n":8,"predicted_ms":147.017,"predicted_per_token_ms":18.377125,"predicted_per_second":54.41547576130652}}'
- stopcheck:
    cells: [holdback-between-bytes whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"2 × 3 ≈ 六 or so","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":18.333,"prompt_per_token_ms":18.333,"prompt_per_second":54.54644629902362,"predicted_n":8,"predicted_ms":111.476,"predicted_per_token_ms":13.9345,"predicted_per_second":71.76432595356849}}'
- stopcheck:
    cells: [holdback-between-bytes stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"2","tokens":[50],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ×","tokens":[534],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" 3","tokens":[491],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" ≈","tokens":[535],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" 六","tokens":[536],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":" or","tokens":[516],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" so","tokens":[520],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":3.461,"prompt_per_token_ms":3.461,"prompt_per_second":288.9338341519792,"predicted_n":8,"predicted_ms":115.557,"predicted_per_token_ms":14.444625,"predicted_per_second":69.22990385697102}}

- stopcheck:
    cells: [holdback-between-bytes stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"2","tokens":[50],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":" ×","tokens":[534],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" 3","tokens":[491],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" ≈","tokens":[535],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" 六","tokens":[536],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":" or","tokens":[516],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":" so","tokens":[520],"stop":false,"id_slot":-1,"tokens_predicted":7,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":8,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":8,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"2rxyrx2cccccccccccccccccccccccccccccccccccccccccrombraacccccccccccccccccccccccccccccccccccccccccxvcfzkurrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrgmnjycubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhujioyh33333333333333333333333333333333333333333kgow2qkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":328,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.805,"prompt_per_token_ms":10.805,"prompt_per_second":92.5497454881999,"predicted_n":8,"predicted_ms":110.315,"predicted_per_token_ms":13.789375,"predicted_per_second":72.51960295517382}}

- stopcheck:
    cells: [wide-prefix-held whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a終了 tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":130.813,"prompt_per_token_ms":0.4075171339563863,"prompt_per_second":2453.884552758518,"predicted_n":5,"predicted_ms":58.549,"predicted_per_token_ms":11.7098,"predicted_per_second":85.39855505644844}}'
- stopcheck:
    cells: [wide-prefix-held whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"a","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終了"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終了","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":10.259,"prompt_per_token_ms":10.259,"prompt_per_second":97.47538746466518,"predicted_n":3,"predicted_ms":44.128,"predicted_per_token_ms":14.709333333333333,"predicted_per_second":67.98404641044235}}'
- stopcheck:
    cells: [wide-prefix-held stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"終","tokens":[570],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"了","tokens":[567],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":5,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":325,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.869,"prompt_per_token_ms":16.869,"prompt_per_second":59.280336712312526,"predicted_n":5,"predicted_ms":61.317,"predicted_per_token_ms":12.2634,"predicted_per_second":81.54345450690673}}

- stopcheck:
    cells: [wide-prefix-held stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["終了"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"a","tokens":[97],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[570],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[567],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":116.59,"prompt_per_token_ms":116.59,"prompt_per_second":8.577064928381507,"predicted_n":3,"predicted_ms":17.465,"predicted_per_token_ms":5.821666666666666,"predicted_per_second":171.7721156598912}}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["終了"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"sviqccccccccccccccccccccccccccccccccccccccccccccig75cccccccccccccccccccccccccccccccccccccccccccca3jorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpp2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjvnd33333333333333333333333333333333333333333333fuzfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"終了","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":116.59,"prompt_per_token_ms":116.59,"prompt_per_second":8.577064928381507,"predicted_n":3,"predicted_ms":17.465,"predicted_per_token_ms":5.821666666666666,"predicted_per_second":171.7721156598912}}

- stopcheck:
    cells: [opens-with-half-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"日END tail","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":116.733,"prompt_per_token_ms":0.36365420560747663,"prompt_per_second":2749.865076713526,"predicted_n":6,"predicted_ms":44.9,"predicted_per_token_ms":7.483333333333333,"predicted_per_second":133.630289532294}}'
- stopcheck:
    cells: [opens-with-half-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"日","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":115.941,"prompt_per_token_ms":115.941,"prompt_per_second":8.62507654755436,"predicted_n":4,"predicted_ms":47.185,"predicted_per_token_ms":11.79625,"predicted_per_second":84.77270318957295}}'
- stopcheck:
    cells: [opens-with-half-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"日","tokens":[165],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"END","tokens":[548],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tail","tokens":[522],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":16.703,"prompt_per_token_ms":16.703,"prompt_per_second":59.86948452373825,"predicted_n":6,"predicted_ms":81.454,"predicted_per_token_ms":13.575666666666665,"predicted_per_second":73.66120755272915}}

- stopcheck:
    cells: [opens-with-half-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"日","tokens":[165],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[548],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.486,"prompt_per_token_ms":15.486,"prompt_per_second":64.57445434586077,"predicted_n":4,"predicted_ms":49.278,"predicted_per_token_ms":12.3195,"predicted_per_second":81.17212549210602}}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":4,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"hs6cqcccccccccccccccccccccccccccccccccccccccccccxzjp5cccccccccccccccccccccccccccccccccccccccccccln26orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrvvfdzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdasjd3333333333333333333333333333333333333333333fvu4frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"word","stopping_word":"END","tokens_cached":324,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":15.486,"prompt_per_token_ms":15.486,"prompt_per_second":64.57445434586077,"predicted_n":4,"predicted_ms":49.278,"predicted_per_token_ms":12.3195,"predicted_per_second":81.17212549210602}}

- stopcheck:
    cells: [limit-inside-character whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 3, "temperature": 0, "stream": false, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello�","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":115.833,"prompt_per_token_ms":0.36085046728971965,"prompt_per_second":2771.2309963481907,"predicted_n":3,"predicted_ms":25.054,"predicted_per_token_ms":8.351333333333333,"predicted_per_second":119.741358665283}}'
- stopcheck:
    cells: [limit-inside-character whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 3, "temperature": 0, "stream": false, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"Hello�","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.275,"prompt_per_token_ms":2.275,"prompt_per_second":439.5604395604396,"predicted_n":3,"predicted_ms":43.467,"predicted_per_token_ms":14.488999999999999,"predicted_per_second":69.01787562978812}}'
- stopcheck:
    cells: [limit-inside-character stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 3, "temperature": 0, "stream": true, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":26.714,"prompt_per_token_ms":26.714,"prompt_per_second":37.433555439095606,"predicted_n":3,"predicted_ms":35.464,"predicted_per_token_ms":11.821333333333333,"predicted_per_second":84.5928265283104}}

- stopcheck:
    cells: [limit-inside-character stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "n_predict": 3, "temperature": 0, "stream": true, "prompt": "ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"Hello","tokens":[550],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":1,"stop":true,"model":"scripted.gguf","tokens_predicted":3,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["END"],"max_tokens":3,"n_predict":3,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"ths6qcccccccccccccccccccccccccccccccccccccccccccnxzj5cccccccccccccccccccccccccccccccccccccccccccdln2orrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7vvfzbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfdasd3333333333333333333333333333333333333333333mfvufrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"limit","stopping_word":"","tokens_cached":323,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":30.015,"prompt_per_token_ms":30.015,"prompt_per_second":33.31667499583541,"predicted_n":3,"predicted_ms":32.635,"predicted_per_token_ms":10.878333333333332,"predicted_per_second":91.92584648383638}}

- stopcheck:
    cells: [not-normalised whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"café and more tea","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":0,"prompt_n":321,"prompt_ms":153.12,"prompt_per_token_ms":0.4770093457943925,"prompt_per_second":2096.394984326019,"predicted_n":6,"predicted_ms":235.385,"predicted_per_token_ms":39.23083333333333,"predicted_per_second":25.490154427852243}}'
- stopcheck:
    cells: [not-normalised whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "n_predict": 64, "temperature": 0, "stream": false, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"index":0,"content":"café and more tea","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["café"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":false,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":5.985,"prompt_per_token_ms":5.985,"prompt_per_second":167.0843776106934,"predicted_n":6,"predicted_ms":124.387,"predicted_per_token_ms":20.731166666666667,"predicted_per_second":48.23655205125937}}'
- stopcheck:
    cells: [not-normalised stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"cafe","tokens":[554],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"́","tokens":[562],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" more","tokens":[511],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tea","tokens":[523],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":[],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":21.655,"prompt_per_token_ms":21.655,"prompt_per_second":46.17871161394597,"predicted_n":6,"predicted_ms":138.239,"predicted_per_token_ms":23.039833333333334,"predicted_per_second":43.4030917469021}}

- stopcheck:
    cells: [not-normalised stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["café"], "n_predict": 64, "temperature": 0, "stream": true, "prompt": "yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"index":0,"content":"cafe","tokens":[554],"stop":false,"id_slot":-1,"tokens_predicted":1,"tokens_evaluated":321}

        data: {"index":0,"content":"́","tokens":[562],"stop":false,"id_slot":-1,"tokens_predicted":2,"tokens_evaluated":321}

        data: {"index":0,"content":" and","tokens":[499],"stop":false,"id_slot":-1,"tokens_predicted":3,"tokens_evaluated":321}

        data: {"index":0,"content":" more","tokens":[511],"stop":false,"id_slot":-1,"tokens_predicted":4,"tokens_evaluated":321}

        data: {"index":0,"content":" tea","tokens":[523],"stop":false,"id_slot":-1,"tokens_predicted":5,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[256],"stop":false,"id_slot":-1,"tokens_predicted":6,"tokens_evaluated":321}

        data: {"index":0,"content":"","tokens":[],"id_slot":0,"stop":true,"model":"scripted.gguf","tokens_predicted":6,"tokens_evaluated":321,"generation_settings":{"seed":4294967295,"temperature":0.0,"dynatemp_range":0.0,"dynatemp_exponent":1.0,"top_k":40,"top_p":0.949999988079071,"min_p":0.05000000074505806,"top_n_sigma":-1.0,"xtc_probability":0.0,"xtc_threshold":0.10000000149011612,"typical_p":1.0,"repeat_last_n":64,"repeat_penalty":1.0,"presence_penalty":0.0,"frequency_penalty":0.0,"dry_multiplier":0.0,"dry_base":1.75,"dry_allowed_length":2,"dry_penalty_last_n":2048,"dry_sequence_breakers":["\n",":","\"","*"],"mirostat":0,"mirostat_tau":5.0,"mirostat_eta":0.10000000149011612,"stop":["café"],"max_tokens":64,"n_predict":64,"n_keep":0,"n_discard":0,"ignore_eos":false,"stream":true,"logit_bias":[],"n_probs":0,"min_keep":0,"grammar":"","grammar_lazy":false,"grammar_triggers":[],"preserved_tokens":[],"chat_format":"Content-only","reasoning_format":"deepseek","reasoning_in_content":false,"generation_prompt":"","samplers":["penalties","dry","top_n_sigma","top_k","typ_p","top_p","min_p","xtc","temperature"],"speculative.types":"none","timings_per_token":false,"post_sampling_probs":false,"backend_sampling":false,"lora":[]},"prompt":"yhwlvcccccccccccccccccccccccccccccccccccccccccccclumaccccccccccccccccccccccccccccccccccccccccccco65itrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrby6xpbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbgyfg63333333333333333333333333333333333333333333uuxrkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n","has_new_line":false,"truncated":false,"stop_type":"eos","stopping_word":"","tokens_cached":326,"timings":{"cache_n":320,"prompt_n":1,"prompt_ms":2.88,"prompt_per_token_ms":2.88,"prompt_per_second":347.22222222222223,"predicted_n":6,"predicted_ms":141.964,"predicted_per_token_ms":23.660666666666668,"predicted_per_second":42.26423600349384}}

- stopcheck:
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": false, "prompt": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"a\Lb\Lc tail\",\"tokens\":[],\"id_slot\":1,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":7,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":327,\"timings\":{\"cache_n\":0,\"prompt_n\":321,\"prompt_ms\":136.73,\"prompt_per_token_ms\":0.42595015576323986,\"prompt_per_second\":2347.692532728736,\"predicted_n\":7,\"predicted_ms\":125.546,\"predicted_per_token_ms\":17.935142857142857,\"predicted_per_second\":55.756455801060966}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"n_predict\": 64, \"temperature\": 0, \"stream\": false, \"prompt\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"index\":0,\"content\":\"a\Lb\",\"tokens\":[],\"id_slot\":1,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"\Lc\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":false,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"\Lc\",\"tokens_cached\":325,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":25.775,\"prompt_per_token_ms\":25.775,\"prompt_per_second\":38.797284190106694,\"predicted_n\":5,\"predicted_ms\":74.202,\"predicted_per_token_ms\":14.840399999999999,\"predicted_per_second\":67.38362847362606}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "n_predict": 64, "temperature": 0, "stream": true, "prompt": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\n<|im_start|>assistant\n"}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"a\",\"tokens\":[97],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\L\",\"tokens\":[563],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"b\",\"tokens\":[98],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":3,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\L\",\"tokens\":[563],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":4,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"c\",\"tokens\":[99],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":5,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\" tail\",\"tokens\":[522],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":6,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[256],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":7,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":1,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":7,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"eos\",\"stopping_word\":\"\",\"tokens_cached\":327,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":21.594,\"prompt_per_token_ms\":21.594,\"prompt_per_second\":46.309159951838474,\"predicted_n\":7,\"predicted_ms\":151.334,\"predicted_per_token_ms\":21.619142857142858,\"predicted_per_second\":46.25530284007559}}\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/completion
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"\Lc\"], \"n_predict\": 64, \"temperature\": 0, \"stream\": true, \"prompt\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\"}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"index\":0,\"content\":\"a\",\"tokens\":[97],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":1,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[563],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":2,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\Lb\",\"tokens\":[98],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":3,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[563],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":4,\"tokens_evaluated\":321}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[99],\"stop\":false,\"id_slot\":-1,\"tokens_predicted\":5,\"tokens_evaluated\":321,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":44.012,\"prompt_per_token_ms\":44.012,\"prompt_per_second\":22.72107607016268,\"predicted_n\":5,\"predicted_ms\":97.937,\"predicted_per_token_ms\":19.5874,\"predicted_per_second\":51.05322809561248}}\n\ndata: {\"index\":0,\"content\":\"\",\"tokens\":[],\"id_slot\":1,\"stop\":true,\"model\":\"scripted.gguf\",\"tokens_predicted\":5,\"tokens_evaluated\":321,\"generation_settings\":{\"seed\":4294967295,\"temperature\":0.0,\"dynatemp_range\":0.0,\"dynatemp_exponent\":1.0,\"top_k\":40,\"top_p\":0.949999988079071,\"min_p\":0.05000000074505806,\"top_n_sigma\":-1.0,\"xtc_probability\":0.0,\"xtc_threshold\":0.10000000149011612,\"typical_p\":1.0,\"repeat_last_n\":64,\"repeat_penalty\":1.0,\"presence_penalty\":0.0,\"frequency_penalty\":0.0,\"dry_multiplier\":0.0,\"dry_base\":1.75,\"dry_allowed_length\":2,\"dry_penalty_last_n\":2048,\"dry_sequence_breakers\":[\"\\n\",\":\",\"\\\"\",\"*\"],\"mirostat\":0,\"mirostat_tau\":5.0,\"mirostat_eta\":0.10000000149011612,\"stop\":[\"\Lc\"],\"max_tokens\":64,\"n_predict\":64,\"n_keep\":0,\"n_discard\":0,\"ignore_eos\":false,\"stream\":true,\"logit_bias\":[],\"n_probs\":0,\"min_keep\":0,\"grammar\":\"\",\"grammar_lazy\":false,\"grammar_triggers\":[],\"preserved_tokens\":[],\"chat_format\":\"Content-only\",\"reasoning_format\":\"deepseek\",\"reasoning_in_content\":false,\"generation_prompt\":\"\",\"samplers\":[\"penalties\",\"dry\",\"top_n_sigma\",\"top_k\",\"typ_p\",\"top_p\",\"min_p\",\"xtc\",\"temperature\"],\"speculative.types\":\"none\",\"timings_per_token\":false,\"post_sampling_probs\":false,\"backend_sampling\":false,\"lora\":[]},\"prompt\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr<|im_end|>\\n<|im_start|>assistant\\n\",\"has_new_line\":false,\"truncated\":false,\"stop_type\":\"word\",\"stopping_word\":\"\Lc\",\"tokens_cached\":325,\"timings\":{\"cache_n\":320,\"prompt_n\":1,\"prompt_ms\":44.012,\"prompt_per_token_ms\":44.012,\"prompt_per_second\":22.72107607016268,\"predicted_n\":5,\"predicted_ms\":97.937,\"predicted_per_token_ms\":19.5874,\"predicted_per_second\":51.05322809561248}}\n\n"
...
