# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: litellm-openai, protocol: openai-chat, model: openai, version: 1.108.22, scripted: true, recorded_at: '2026-12-26T08:23:19Z', edition: 2}
  exchanges: 4
  cells:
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
    cells: [line-separator whole]
    role: control
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\Lc tail\",\"refusal\":null,\"annotations\":[]},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"openai\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\Lc tail\",\"role\":\"assistant\",\"annotations\":[],\"refusal\":null},\"provider_specific_fields\":{},\"logprobs\":null}],\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":73,\"total_tokens\":80,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [line-separator whole]
    role: reply
    attempt: 0
    mode: whole
    upstream:
    - stopcheck: {protocol: openai-chat, mode: whole}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: "{\"model\":\"gpt-4o-mini\",\"messages\":[{\"role\":\"user\",\"content\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}],\"temperature\":0,\"stop\":[\"\Lc\"],\"max_tokens\":64}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [application/json]
        body:
          string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"a\Lb\",\"refusal\":null,\"annotations\":[]},\"logprobs\":null,\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"openai\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: "{\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1767225600,\"model\":\"openai\",\"object\":\"chat.completion\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"content\":\"a\Lb\",\"role\":\"assistant\",\"annotations\":[],\"refusal\":null},\"provider_specific_fields\":{},\"logprobs\":null}],\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":73,\"total_tokens\":78,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}"
- stopcheck:
    cells: [line-separator stream]
    role: control
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: '{"model":"gpt-4o-mini","messages":[{"role":"user","content":"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}],"temperature":0,"max_tokens":64,"stream":true,"stream_options":{"include_usage":true}}'
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"refusal\":null}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"a\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"\L\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"b\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"\L\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"c\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\" tail\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\",\"delta\":{}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":7,\"total_tokens\":80,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "openai", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"b\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\L\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"c\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\" tail\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":null}],\"usage\":{\"completion_tokens\":7,\"prompt_tokens\":73,\"total_tokens\":80,\"completion_tokens_details\":{\"reasoning_tokens\":0},\"cost\":0.000015149999999999999}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [line-separator stream]
    role: reply
    attempt: 0
    mode: stream
    upstream:
    - stopcheck: {protocol: openai-chat, mode: stream}
      request:
        method: POST
        uri: http://127.0.0.1/v1/chat/completions
        headers:
          content-type: [application/json]
          accept: [application/json]
        body: "{\"model\":\"gpt-4o-mini\",\"messages\":[{\"role\":\"user\",\"content\":\"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}],\"temperature\":0,\"stop\":[\"\Lc\"],\"max_tokens\":64,\"stream\":true,\"stream_options\":{\"include_usage\":true}}"
      response:
        status: {code: 200, message: ''}
        headers:
          content-type: [text/event-stream; charset=utf-8]
        body:
          string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"role\":\"assistant\",\"content\":\"\",\"refusal\":null}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"a\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":null,\"delta\":{\"content\":\"\Lb\"}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[{\"index\":0,\"logprobs\":null,\"finish_reason\":\"stop\",\"delta\":{}}],\"usage\":null}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"object\":\"chat.completion.chunk\",\"created\":1767225600,\"model\":\"gpt-4o-mini\",\"choices\":[],\"usage\":{\"prompt_tokens\":73,\"completion_tokens\":5,\"total_tokens\":78,\"completion_tokens_details\":{\"reasoning_tokens\":0}}}\n\ndata: [DONE]\n\n"
  request:
    method: POST
    uri: http://127.0.0.1:4000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"openai\", \"stop\": [\"\Lc\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"suwudqccccccccccccccccccccccccccccccccccccccccccisasa5ccccccccccccccccccccccccccccccccccccccccccao2olorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrpfhf2zbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbjqcqhd333333333333333333333333333333333333333333fj7jxfrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "data: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\",\"role\":\"assistant\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{\"content\":\"\Lb\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}]}\n\ndata: {\"id\":\"cmpl-00000000-0000-4000-8000-000000000000\",\"created\":1798273510,\"model\":\"openai\",\"object\":\"chat.completion.chunk\",\"choices\":[{\"index\":0,\"delta\":{},\"finish_reason\":null}],\"usage\":{\"completion_tokens\":5,\"prompt_tokens\":73,\"total_tokens\":78,\"completion_tokens_details\":{\"reasoning_tokens\":0},\"cost\":0.00001395}}\n\ndata: [DONE]\n\n"
