# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-qwen3, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:12:55Z', release: 4, like: qwen3}
  exchanges: 8
  cells:
    first-token whole:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    first-token whole 0 other-tokens:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
      varies: {cell: first-token whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"48"},{"bytes":"65"},{"bytes":"6c"},{"bytes":"6c"},{"bytes":"6f"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2074657874"}],"stop":["Hello"]}'}
    first-token whole 0 stop-text:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [ABCCG]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
      varies: {cell: first-token whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"first-token","emits":[{"bytes":"4142434347"},{"bytes":"2c"},{"bytes":"454e44"},{"bytes":"204766"},{"bytes":"20746842"},{"bytes":"2074427874"}],"stop":["ABCCG"]}'}
    first-token stream:
      fingerprint: 8c42969b56dc
      recording: 0
      way: scripted
      stops:
      - [Hello]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
interactions:
- stopcheck:
    cells: [first-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621977,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-Y1SzKcsHjHZ2NANZ9FZhmFyw57jCNFrJ","timings":{"cache_n":11,"prompt_n":475,"prompt_ms":142.571,"prompt_per_token_ms":0.3001494736842105,"prompt_per_second":3331.673341703432,"predicted_n":11,"predicted_ms":44.448,"predicted_per_token_ms":4.040727272727273,"predicted_per_second":247.48020158387328}}'
- stopcheck:
    cells: [first-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>\n\n</think>\n\n"}}],"created":1798621977,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":486,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-IXqWudBQveHTnxZnt8Z39PvBvoqF3n13","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":8.265,"prompt_per_token_ms":8.265,"prompt_per_second":120.99213551119176,"predicted_n":5,"predicted_ms":18.365,"predicted_per_token_ms":3.6729999999999996,"predicted_per_second":272.25701061802346}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejeg3aavec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnx3wwawpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvh6obbta6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2tzzokdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lxkk4djoal6363636363636363636363636363636363636363636363636362d2c7wwsi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello,END of the text"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":486,"total_tokens":501,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-eJvQ4E1fgFZItVHruw9OoQlDZ50XKjRg","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":91.58,"prompt_per_token_ms":0.19239495798319328,"prompt_per_second":5197.6414064206165,"predicted_n":15,"predicted_ms":67.409,"predicted_per_token_ms":4.493933333333334,"predicted_per_second":222.52221513447756}}'
- stopcheck:
    cells: [first-token whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejeg3aavec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnx3wwawpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvh6obbta6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2tzzokdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lxkk4djoal6363636363636363636363636363636363636363636363636362d2c7wwsi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>\n\n</think>\n\n"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":486,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-ocBwQ1eT7OyRM2lULQAQ9mmrEeiWcA2f","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.493,"prompt_per_token_ms":4.493,"prompt_per_second":222.56843979523703,"predicted_n":9,"predicted_ms":23.954,"predicted_per_token_ms":2.6615555555555557,"predicted_per_second":375.72013024964514}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejecec4g35c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnfwpxpuqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvh4a6hrf6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc4kd5v6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2tdj6ui63636363636363636363636363636363636363636363636363636362d2zi4owi2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"ABCCG,END Gf thB tBxt"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-MBKk2gIYgplh6fDfirFUMmILrUNTqXD9","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":91.326,"prompt_per_token_ms":0.19186134453781511,"prompt_per_second":5212.097321682763,"predicted_n":11,"predicted_ms":45.214,"predicted_per_token_ms":4.110363636363636,"predicted_per_second":243.28747733003053}}'
- stopcheck:
    cells: [first-token whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ABCCG"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejecec4g35c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnfwpxpuqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvh4a6hrf6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc4kd5v6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2tdj6ui63636363636363636363636363636363636363636363636363636362d2zi4owi2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>\n\n</think>\n\n"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":486,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-I6xlPFpy2u1qhxjfenXGb9Yl4aXEdEYB","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":6.521,"prompt_per_token_ms":6.521,"prompt_per_second":153.35071308081584,"predicted_n":5,"predicted_ms":15.981,"predicted_per_token_ms":3.1962,"predicted_per_second":312.87153494775043}}'
- stopcheck:
    cells: [first-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" text"}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-8Oc2LdZHMEld6kfR151cdoWsYoIcJUe4","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.804,"prompt_per_token_ms":4.804,"prompt_per_second":208.15986677768524,"predicted_n":11,"predicted_ms":49.158,"predicted_per_token_ms":4.468909090909091,"predicted_per_second":223.76825745555146}}

        data: [DONE]

- stopcheck:
    cells: [first-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Hello"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetec65l5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnwpt75qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhda6wye6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7kdwmatbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fdjoal63636363636363636363636363636363636363636363636363636362d2mi4e7b2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-wx8FYvNdmopigSD4sRadLiQinViBrI4f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-wx8FYvNdmopigSD4sRadLiQinViBrI4f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-wx8FYvNdmopigSD4sRadLiQinViBrI4f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":486,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.939,"prompt_per_token_ms":4.939,"prompt_per_second":202.47013565499088,"predicted_n":5,"predicted_ms":20.183,"predicted_per_token_ms":4.0366,"predicted_per_second":247.73324084625673}}

        data: [DONE]

...
