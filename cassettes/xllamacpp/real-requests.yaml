# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: xllamacpp, protocol: openai-chat, model: scripted, version: 2026.10.11549 (the xllamacpp binding of llama.cpp), scripted: true, recorded_at: '2026-12-30T05:37:06Z', release: 4}
  exchanges: 4
  cells:
    in-earlier-messages whole:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
    in-earlier-messages stream:
      fingerprint: 575b6d1492a1
      recording: 0
      way: scripted
      stops:
      - [END]
interactions:
- stopcheck:
    cells: [in-earlier-messages whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend,END of the text"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":488,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-RudwczdOT3GI07C0GwdMoEyOlVLfDCpm","timings":{"cache_n":12,"prompt_n":476,"prompt_ms":176.607,"prompt_per_token_ms":0.37102310924369747,"prompt_per_second":2695.2499051566474,"predicted_n":9,"predicted_ms":38.72,"predicted_per_token_ms":4.84,"predicted_per_second":206.61157024793388}}'
- stopcheck:
    cells: [in-earlier-messages whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there my friend,"}}],"created":1798609053,"model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":488,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":487}},"id":"chatcmpl-kzSBHO8nGIwN2Pkn20VuXkZ0SomNbcsB","timings":{"cache_n":487,"prompt_n":1,"prompt_ms":3.869,"prompt_per_token_ms":3.869,"prompt_per_second":258.46471956577926,"predicted_n":5,"predicted_ms":20.192,"predicted_per_token_ms":5.048,"predicted_per_second":198.09825673534073}}'
- stopcheck:
    cells: [in-earlier-messages stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend,"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-e0Z1IVCzYGThvFlhJekC9kum6zesRwZA","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":488,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":487}},"timings":{"cache_n":487,"prompt_n":1,"prompt_ms":71.317,"prompt_per_token_ms":71.317,"prompt_per_second":14.02190221125398,"predicted_n":9,"predicted_ms":64.094,"predicted_per_token_ms":8.01175,"predicted_per_second":124.81667550784786}}

        data: [DONE]

- stopcheck:
    cells: [in-earlier-messages stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "system", "content": "Your replies may hold the word END."}, {"role": "user", "content": "Say END."}, {"role": "assistant", "content": "END"}, {"role": "user", "content": "Now do this.\ntkx7c65lccccccccccccccccccccccccccccccccccccccccnpyfpt75ccccccccccccccccccccccccccccccccccccccccd66u6wyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr7cefdwmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbf7bijoal3333333333333333333333333333333333333333mous4e7brrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" friend,"}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798609053,"id":"chatcmpl-JrOI4m0eDF977PnSmbYHlzHowvHOukQM","model":"/tmp/stopcheck-h6rzsrba/scripted.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":488,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":487}},"timings":{"cache_n":487,"prompt_n":1,"prompt_ms":12.206,"prompt_per_token_ms":12.206,"prompt_per_second":81.92692118630183,"predicted_n":5,"predicted_ms":34.738,"predicted_per_token_ms":8.6845,"predicted_per_second":115.14767689561863}}

        data: [DONE]

...
