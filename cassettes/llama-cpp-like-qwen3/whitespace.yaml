# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-qwen3, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T09:12:55Z', release: 4, like: qwen3}
  exchanges: 10
  cells:
    space-before whole:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    space-before stream:
      fingerprint: 7b59698b58bc
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    newline-before whole:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    newline-before stream:
      fingerprint: b75cb5a5f400
      recording: 0
      way: scripted
      stops:
      - [STOP]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    leading-space whole:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    leading-space stream:
      fingerprint: d4c60cf9ed71
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
interactions:
- stopcheck:
    cells: [space-before whole, newline-before whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\nSTOP five six seven"}}],"created":1798621977,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":486,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-GNfZCa7CeJXC8oYfOdmuFetQi9IxwVNV","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":142.756,"prompt_per_token_ms":0.2999075630252101,"prompt_per_second":3334.3607273949956,"predicted_n":17,"predicted_ms":76.12,"predicted_per_token_ms":4.477647058823529,"predicted_per_second":223.3315817130846}}'
- stopcheck:
    cells: [space-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three "}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":486,"total_tokens":496,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-ng86ZIhZG7irdoXRjLWa8hzooMMKyVmd","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.722,"prompt_per_token_ms":2.722,"prompt_per_second":367.37692872887584,"predicted_n":10,"predicted_ms":46.005,"predicted_per_token_ms":4.6005,"predicted_per_second":217.3676774263667}}'
- stopcheck:
    cells: [space-before stream, newline-before stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"STOP"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-E41pFHP8K74TgdIf7yHNWM7QoRZFc5Bb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":486,"total_tokens":503,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.931,"prompt_per_token_ms":2.931,"prompt_per_second":341.180484476288,"predicted_n":17,"predicted_ms":63.377,"predicted_per_token_ms":3.728058823529412,"predicted_per_second":268.23611089196396}}

        data: [DONE]

- stopcheck:
    cells: [space-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-hxMHHGKtPoPhEnF3K1ue2xPr2VLYrtKR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":486,"total_tokens":496,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.168,"prompt_per_token_ms":5.168,"prompt_per_second":193.4984520123839,"predicted_n":10,"predicted_ms":47.59,"predicted_per_token_ms":4.759,"predicted_per_second":210.12817818869507}}

        data: [DONE]

- stopcheck:
    cells: [newline-before whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one-two three END four\n"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-mppqn6H4meHeNtgNQVjSMNaG5In6KEXI","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.983,"prompt_per_token_ms":4.983,"prompt_per_second":200.68231988761792,"predicted_n":13,"predicted_ms":60.556,"predicted_per_token_ms":4.658153846153846,"predicted_per_second":214.67732346918555}}'
- stopcheck:
    cells: [newline-before stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["STOP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenc6drckzk5lk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5bhl7p3y4zs7qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqytqz6krxbs36r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfhjttd7u5iphtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jx4gkjo3n42r63636363636363636363636363636363636363636363636362d2347j34yacvtz2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"two"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-DZzYTsuCeGBXwOQsof7njMUBhSpMHFlp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":7.758,"prompt_per_token_ms":7.758,"prompt_per_second":128.89920082495487,"predicted_n":13,"predicted_ms":28.181,"predicted_per_token_ms":2.1677692307692307,"predicted_per_second":461.30371526915303}}

        data: [DONE]

- stopcheck:
    cells: [leading-space whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world END tail"}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":486,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-AbErtI2yDzx3QfcaDyyxiwrR9NAFnAiQ","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":57.41,"prompt_per_token_ms":0.12060924369747898,"prompt_per_second":8291.238460198572,"predicted_n":9,"predicted_ms":45.973,"predicted_per_token_ms":5.108111111111111,"predicted_per_second":195.76708067778915}}'
- stopcheck:
    cells: [leading-space whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":" world "}}],"created":1798621978,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-KCycWnEXVWwurRhF4GnaquhJbw8zNNKv","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.221,"prompt_per_token_ms":5.221,"prompt_per_second":191.5341888527102,"predicted_n":7,"predicted_ms":29.91,"predicted_per_token_ms":4.272857142857143,"predicted_per_second":234.0354396522902}}'
- stopcheck:
    cells: [leading-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tail"}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-68VMOj8AXGdEp4imtoddE3iMj5OkuKHj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":486,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.69,"prompt_per_token_ms":2.69,"prompt_per_second":371.74721189591077,"predicted_n":9,"predicted_ms":39.437,"predicted_per_token_ms":4.381888888888889,"predicted_per_second":228.21208509775087}}

        data: [DONE]

- stopcheck:
    cells: [leading-space stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje5rcq5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn67p5qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhez6o6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc6tdztbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2fkjd6363636363636363636363636363636363636363636363636363636362d2c34f2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798621978,"id":"chatcmpl-Cw97jPMwnilFcviLKBsAsURrupZouryZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" world"}}],"created":1798621978,"id":"chatcmpl-Cw97jPMwnilFcviLKBsAsURrupZouryZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798621978,"id":"chatcmpl-Cw97jPMwnilFcviLKBsAsURrupZouryZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798621978,"id":"chatcmpl-Cw97jPMwnilFcviLKBsAsURrupZouryZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798621978,"id":"chatcmpl-Cw97jPMwnilFcviLKBsAsURrupZouryZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.651,"prompt_per_token_ms":2.651,"prompt_per_second":377.2161448509996,"predicted_n":7,"predicted_ms":28.213,"predicted_per_token_ms":4.030428571428572,"predicted_per_second":248.11257221848084}}

        data: [DONE]

...
