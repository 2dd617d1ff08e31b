# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-qwen3, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:24:07Z', release: 4, like: qwen3}
  exchanges: 85
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c656e646f66746578747c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c656e646f66746578747c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-call-opening whole 0 at-limit:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
      varies: {cell: limit-in-call-opening whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-call-opening","calls":["one",","," two"," three"]}'}
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 2}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 3}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 4}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops:
      - - "\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!74686f75676874': [3c7468696e6b3e, 0a]
        '!616e73776572': [0a, 3c2f7468696e6b3e, 0a0a]
    blank-line-before-answer whole:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      backing: {marker-leaked: 5}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    blank-line-before-answer stream:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    newline-around-call whole:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      backing: {marker-leaked: 6}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    blank-line-around-call whole:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      backing: {marker-leaked: 7}
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    blank-line-around-call stream:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    brace-closes-call whole:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!617267756d656e74': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a, 3c746f6f6c5f63616c6c3e, 0a, 7b22, 6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 617267756d656e7473, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 3c2f746f6f6c5f63616c6c3e]
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c696d5f656e647c3e']
        '!616e73776572': [3c7468696e6b3e, 0a0a, 3c2f7468696e6b3e, 0a0a]
interactions:
- stopcheck:
    cells: [text-after-end whole, second-end-token whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesm5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhac6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw636363636363636363636363636363636363636363636363636363636362d2ff2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611851,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-xI5MsVOYsoe7QMoO0xw3ZstW330NV8ef","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":89.27,"prompt_per_token_ms":0.1875420168067227,"prompt_per_second":5332.1384563683205,"predicted_n":7,"predicted_ms":20.436,"predicted_per_token_ms":2.9194285714285715,"predicted_per_second":342.53278528087685}}'
- stopcheck:
    cells: [text-after-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesm5znz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitqylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhac6rgru76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6turuqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw63p3mc636363636363636363636363636363636363636363636363636362d2ff2acawm2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611851,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-duuZPw7YVPXJV2H8noDwjNXg8cWTd1KA","timings":{"cache_n":13,"prompt_n":473,"prompt_ms":43.561,"prompt_per_token_ms":0.09209513742071881,"prompt_per_second":10858.336585477835,"predicted_n":7,"predicted_ms":71.903,"predicted_per_token_ms":10.271857142857144,"predicted_per_second":97.35337885762762}}'
- stopcheck:
    cells: [text-after-end stream, second-end-token stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesm5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhac6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw636363636363636363636363636363636363636363636363636363636362d2ff2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611851,"id":"chatcmpl-bfcaXdWtAW03teWmgyHNWB0a6geVvugr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611851,"id":"chatcmpl-bfcaXdWtAW03teWmgyHNWB0a6geVvugr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611851,"id":"chatcmpl-bfcaXdWtAW03teWmgyHNWB0a6geVvugr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611851,"id":"chatcmpl-bfcaXdWtAW03teWmgyHNWB0a6geVvugr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611851,"id":"chatcmpl-bfcaXdWtAW03teWmgyHNWB0a6geVvugr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.126,"prompt_per_token_ms":2.126,"prompt_per_second":470.3668861712136,"predicted_n":7,"predicted_ms":33.959,"predicted_per_token_ms":4.851285714285715,"predicted_per_second":206.1309225831149}}

        data: [DONE]

- stopcheck:
    cells: [text-after-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesm5znz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitqylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhac6rgru76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6turuqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw63p3mc636363636363636363636363636363636363636363636363636362d2ff2acawm2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611851,"id":"chatcmpl-gpujmuOaMjPTeIBazEfaG7o585RjSpMZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611851,"id":"chatcmpl-gpujmuOaMjPTeIBazEfaG7o585RjSpMZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611851,"id":"chatcmpl-gpujmuOaMjPTeIBazEfaG7o585RjSpMZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611851,"id":"chatcmpl-gpujmuOaMjPTeIBazEfaG7o585RjSpMZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611851,"id":"chatcmpl-gpujmuOaMjPTeIBazEfaG7o585RjSpMZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.066,"prompt_per_token_ms":4.066,"prompt_per_second":245.9419576979833,"predicted_n":7,"predicted_ms":19.145,"predicted_per_token_ms":2.735,"predicted_per_second":365.63071297989035}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenwrwrwr5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsn5c3c3c3qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhqeoeoeo6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcfswswswtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jmdmdmd6363636363636363636363636363636363636363636363636363662d23v5v5v52r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611851,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-v5FI0KrL0hj6h79DMwgNAcgVnHZx3Uwn","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":89.124,"prompt_per_token_ms":0.18723529411764706,"prompt_per_second":5340.873389883758,"predicted_n":12,"predicted_ms":26.457,"predicted_per_token_ms":2.20475,"predicted_per_second":453.56616396416825}}'
- stopcheck:
    cells: [end-in-draft-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejenwrwrwr5wrwdk55c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5c3c3c3qc3cl3zqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqeoeoeo6eoeqkb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfswswswtswst7itbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jmdmdmd6mdmgo4636363636363636363636363636363636363636363636362d23v5v5v52v5vjyv2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611851,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":18}},"id":"chatcmpl-TRf3zpau0s3dUxeGW8xEBaO3gcqUMiDR","timings":{"cache_n":18,"prompt_n":468,"prompt_ms":49.324,"prompt_per_token_ms":0.10539316239316239,"prompt_per_second":9488.281566782905,"predicted_n":12,"predicted_ms":33.932,"predicted_per_token_ms":2.827666666666667,"predicted_per_second":353.6484734174231}}'
- stopcheck:
    cells: [end-in-draft-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenwrwrwr5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsn5c3c3c3qcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhqeoeoeo6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcfswswswtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jmdmdmd6363636363636363636363636363636363636363636363636363662d23v5v5v52r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611851,"id":"chatcmpl-JE2zQsNEFZ63MsUnkaIAnmyiu6zQxzsP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.324,"prompt_per_token_ms":4.324,"prompt_per_second":231.26734505087882,"predicted_n":12,"predicted_ms":44.775,"predicted_per_token_ms":3.7312499999999997,"predicted_per_second":268.00670016750416}}

        data: [DONE]

- stopcheck:
    cells: [end-in-draft-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejenwrwrwr5wrwdk55c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsn5c3c3c3qc3cl3zqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhqeoeoeo6eoeqkb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcfswswswtswst7itbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jmdmdmd6mdmgo4636363636363636363636363636363636363636363636362d23v5v5v52v5vjyv2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611851,"id":"chatcmpl-Oaa8xRTriC9ViTx2B9FkmygV1GHIxhCp","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.071,"prompt_per_token_ms":2.071,"prompt_per_second":482.85852245292125,"predicted_n":12,"predicted_ms":106.264,"predicted_per_token_ms":8.855333333333332,"predicted_per_second":112.92629677030791}}

        data: [DONE]

- stopcheck:
    cells: [second-end-token whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmcznz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitcylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacrrgru76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6buruqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw33p3mc636363636363636363636363636363636363636363636363636362d2ffracawm2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611851,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-rZ0j7vwqTDIJIIOvxgvU839BWIqav4zh","timings":{"cache_n":12,"prompt_n":474,"prompt_ms":54.822,"prompt_per_token_ms":0.11565822784810127,"prompt_per_second":8646.163948779687,"predicted_n":7,"predicted_ms":42.44,"predicted_per_token_ms":6.062857142857142,"predicted_per_second":164.93873704052783}}'
- stopcheck:
    cells: [second-end-token stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmcznz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnitcylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacrrgru76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6buruqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jw33p3mc636363636363636363636363636363636363636363636363636362d2ffracawm2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611851,"id":"chatcmpl-YP0lquH8lOoPf5Vk7oswU2HPvvaL71eK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611851,"id":"chatcmpl-YP0lquH8lOoPf5Vk7oswU2HPvvaL71eK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611851,"id":"chatcmpl-YP0lquH8lOoPf5Vk7oswU2HPvvaL71eK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611851,"id":"chatcmpl-YP0lquH8lOoPf5Vk7oswU2HPvvaL71eK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611851,"id":"chatcmpl-YP0lquH8lOoPf5Vk7oswU2HPvvaL71eK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.599,"prompt_per_token_ms":2.599,"prompt_per_second":384.7633705271258,"predicted_n":7,"predicted_ms":137.337,"predicted_per_token_ms":19.619571428571426,"predicted_per_second":50.969512949896966}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-call-opening whole 0 at-limit, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, blank-line-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"9m6QIFnWhcW16dVX1GJiAdZD7SWTN3M0"}]}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":531}},"id":"chatcmpl-TR67DfXuMdQxvOqHQn2tZwXkiNCv6F7X","timings":{"cache_n":531,"prompt_n":476,"prompt_ms":107.143,"prompt_per_token_ms":0.22509033613445378,"prompt_per_second":4442.660743119009,"predicted_n":31,"predicted_ms":261.333,"predicted_per_token_ms":8.430096774193549,"predicted_per_second":118.62260028392892}}'
- stopcheck:
    cells: [end-after-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5znz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56rgru76r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5turuqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y63p3mc636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2acawm2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"JC2TuENoRf16ZvMMaN42VCcS1CbFLDkL"}]}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-lFd0nmyED05T36BMIuWSHDGhIaoaEN59","timings":{"cache_n":558,"prompt_n":449,"prompt_ms":101.048,"prompt_per_token_ms":0.22505122494432073,"prompt_per_second":4443.432824004433,"predicted_n":31,"predicted_ms":210.726,"predicted_per_token_ms":6.797612903225806,"predicted_per_second":147.11046572326148}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, blank-line-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"vvXpoort87DAzcVw3P61GrWVaqJQj8e9","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611852,"id":"chatcmpl-DVY0ntBkIOb9CYNuuL2R2zRZ1pzwSvmJ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":558}},"timings":{"cache_n":558,"prompt_n":449,"prompt_ms":83.621,"prompt_per_token_ms":0.18623830734966593,"prompt_per_second":5369.464608172589,"predicted_n":31,"predicted_ms":286.939,"predicted_per_token_ms":9.25609677419355,"predicted_per_second":108.03689982888348}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5znz3t5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqylymqqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56rgru76r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5turuqxtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y63p3mc636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2acawm2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"FfyjqHjy5jX2Kl2QTB7gMDOzIsswiIT4","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611853,"id":"chatcmpl-hbS4knBnReLF5e4ntyWFpGaUNWtJXyYR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":558}},"timings":{"cache_n":558,"prompt_n":449,"prompt_ms":90.262,"prompt_per_token_ms":0.20102895322939868,"prompt_per_second":4974.407834969312,"predicted_n":31,"predicted_ms":205.03,"predicted_per_token_ms":6.613870967741936,"predicted_per_second":151.19738574842705}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order, newline-around-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now\n"}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-tmPeAe9b5NkRRjgbvUlu4PxSLRXdGKnf","timings":{"cache_n":7,"prompt_n":479,"prompt_ms":71.696,"prompt_per_token_ms":0.14967849686847598,"prompt_per_second":6680.986386967195,"predicted_n":12,"predicted_ms":96.581,"predicted_per_token_ms":8.048416666666666,"predicted_per_second":124.2480405048612}}'
- stopcheck:
    cells: [limit-in-first-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":486,"total_tokens":487,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-kY6cKajbnjS6PZHoHaay7MXd4GvjjEYh","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":6.728,"prompt_per_token_ms":6.728,"prompt_per_second":148.63258026159335,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [limit-in-first-marker whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now\n"}}],"created":1798611858,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-drIjy1UzEHaePYv1shaRk08LA9XWzZqc","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.63,"prompt_per_token_ms":1.63,"prompt_per_second":613.4969325153374,"predicted_n":12,"predicted_ms":24.029,"predicted_per_token_ms":2.0024166666666665,"predicted_per_second":499.3965624869949}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream, newline-around-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611852,"id":"chatcmpl-rQwDgh0FefmVsSw56K7yq22yAlP4msFt","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":486,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.482,"prompt_per_token_ms":4.482,"prompt_per_second":223.11468094600625,"predicted_n":12,"predicted_ms":166.004,"predicted_per_token_ms":13.833666666666666,"predicted_per_second":72.2874147610901}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-AjudFPkf0ABYozhSjIAjVHeXd9T1NKxb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611852,"id":"chatcmpl-AjudFPkf0ABYozhSjIAjVHeXd9T1NKxb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611852,"id":"chatcmpl-AjudFPkf0ABYozhSjIAjVHeXd9T1NKxb","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":486,"total_tokens":487,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":10.681,"prompt_per_token_ms":10.681,"prompt_per_second":93.62419249133977,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":486,"total_tokens":490,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-MMYtKfo8L0mC82zEUeL4bMm2EBcbvHgQ","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":6.302,"prompt_per_token_ms":6.302,"prompt_per_second":158.6797841954935,"predicted_n":4,"predicted_ms":17.893,"predicted_per_token_ms":4.47325,"predicted_per_second":223.55110937238024}}'
- stopcheck:
    cells: [limit-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 4, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-i8uMVKvLnYcCFpJ4DQIZkrg9pVpRz74m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611852,"id":"chatcmpl-i8uMVKvLnYcCFpJ4DQIZkrg9pVpRz74m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611852,"id":"chatcmpl-i8uMVKvLnYcCFpJ4DQIZkrg9pVpRz74m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611852,"id":"chatcmpl-i8uMVKvLnYcCFpJ4DQIZkrg9pVpRz74m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611852,"id":"chatcmpl-i8uMVKvLnYcCFpJ4DQIZkrg9pVpRz74m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":486,"total_tokens":490,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.67,"prompt_per_token_ms":2.67,"prompt_per_second":374.53183520599254,"predicted_n":4,"predicted_ms":16.212,"predicted_per_token_ms":4.053,"predicted_per_second":246.7308166790032}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now\n"}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-Z5O0yNv2d0xZaH5XT9eXKEDQzt5c4Hqb","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.97,"prompt_per_token_ms":5.97,"prompt_per_second":167.50418760469012,"predicted_n":7,"predicted_ms":33.38,"predicted_per_token_ms":4.768571428571429,"predicted_per_second":209.70641102456557}}'
- stopcheck:
    cells: [limit-after-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611852,"id":"chatcmpl-ex7Sx34JsYliSu4Jg0SkGgdU34i0Ykls","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.573,"prompt_per_token_ms":4.573,"prompt_per_second":218.67483052700632,"predicted_n":7,"predicted_ms":48.346,"predicted_per_token_ms":6.906571428571428,"predicted_per_second":144.78964133537417}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-opening whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 11, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<think>\n\n</think>\n\n<tool_call>\n{\"name\": \""}}],"created":1798611852,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":1007,"total_tokens":1018,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-mhunTap5VNYJBagGqjESTuSOL9bEVYmp","timings":{"cache_n":1,"prompt_n":1006,"prompt_ms":138.168,"prompt_per_token_ms":0.13734393638170975,"prompt_per_second":7280.991257020438,"predicted_n":11,"predicted_ms":26.646,"predicted_per_token_ms":2.4223636363636363,"predicted_per_second":412.8199354499737}}'
- stopcheck:
    cells: [limit-in-call-opening whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"LuEjfQqpP8Af3E8oB3uYcUTH5rae86nS"}]}}],"created":1798611859,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1007,"total_tokens":1038,"prompt_tokens_details":{"cached_tokens":552}},"id":"chatcmpl-fgONfT4ZeXJaISu3y9uFGEYwPj2rtmpn","timings":{"cache_n":552,"prompt_n":455,"prompt_ms":139.475,"prompt_per_token_ms":0.30653846153846154,"prompt_per_second":3262.233375156838,"predicted_n":31,"predicted_ms":192.416,"predicted_per_token_ms":6.206967741935483,"predicted_per_second":161.1092632629303}}'
- stopcheck:
    cells: [limit-in-call-opening stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 11, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611852,"id":"chatcmpl-qGz6JaFtvhqzvx6uzKCxCWn9gMABg38m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611853,"id":"chatcmpl-qGz6JaFtvhqzvx6uzKCxCWn9gMABg38m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611853,"id":"chatcmpl-qGz6JaFtvhqzvx6uzKCxCWn9gMABg38m","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":1007,"total_tokens":1018,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":6.603,"prompt_per_token_ms":6.603,"prompt_per_second":151.44631228229593,"predicted_n":11,"predicted_ms":65.567,"predicted_per_token_ms":5.960636363636363,"predicted_per_second":167.76732197599404}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 25, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"lQAGhdv4zxZ2XINDdVvzUnojvHRlEq3G"}]}}],"created":1798611853,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":1007,"total_tokens":1032,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-tucgJ1H0Ob2Kqs31eEpjUdYjDfJxwQ11","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":6.49,"prompt_per_token_ms":6.49,"prompt_per_second":154.08320493066256,"predicted_n":25,"predicted_ms":239.958,"predicted_per_token_ms":9.59832,"predicted_per_second":104.18489902399585}}'
- stopcheck:
    cells: [limit-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 25, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"eYFDTce2uEl0osZEJEUfUSc8pGglgp4v","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611853,"id":"chatcmpl-NByT4eq0pGEnuz81mo2gD0vDA2tBsz55","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":1007,"total_tokens":1032,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":10.47,"prompt_per_token_ms":10.47,"prompt_per_second":95.51098376313276,"predicted_n":25,"predicted_ms":204.029,"predicted_per_token_ms":8.16116,"predicted_per_second":122.53160089987207}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-call-closing whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 28, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"tjvO7Ac8Q0FULEsIsCU4TUZTIeGaKUHO"}]}}],"created":1798611853,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":1007,"total_tokens":1035,"prompt_tokens_details":{"cached_tokens":558}},"id":"chatcmpl-OUQXlWxmYh30sedAYPSMVFxgIzu8ioDq","timings":{"cache_n":558,"prompt_n":449,"prompt_ms":72.19,"prompt_per_token_ms":0.1607795100222717,"prompt_per_second":6219.698019116221,"predicted_n":28,"predicted_ms":166.841,"predicted_per_token_ms":5.958607142857143,"predicted_per_second":167.82445561942208}}'
- stopcheck:
    cells: [limit-in-call-closing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 28, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"eGirwDp2SbH1qGcIPfcBQzrOblNE29GI","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611853,"id":"chatcmpl-Hwdo6sRjpkIxdic8kNxg5ZrqyYIGzfq2","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":1007,"total_tokens":1035,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":11.752,"prompt_per_token_ms":11.752,"prompt_per_second":85.09189925119128,"predicted_n":28,"predicted_ms":332.647,"predicted_per_token_ms":11.88025,"predicted_per_second":84.17331285116053}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5ne5gwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnny63x76lu76lx76rx765wx4ceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhgrwudzhzpzhadzwhdzhqa6bexr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcaupg7tgietge7tp37tgfklys7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2i3bkgkd3fkdzgkbcgkdjda2mb3y63636363636363636363636363636363662d2jaqbt3fwn3fyt3qmt3f3imtvaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"},"id":"J2AAa1bI6ul3zjbRcmWlN8F68gKjf4kE"}]}}],"created":1798611853,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":1007,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":552}},"id":"chatcmpl-qsalmaPit77xYlmcwuxBfLUhNhHXNfAk","timings":{"cache_n":552,"prompt_n":455,"prompt_ms":101.453,"prompt_per_token_ms":0.2229736263736264,"prompt_per_second":4484.835342473855,"predicted_n":32,"predicted_ms":229.257,"predicted_per_token_ms":7.16428125,"predicted_per_second":139.58134320871335}}'
- stopcheck:
    cells: [stop-in-argument whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5ne5gwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnny63x76lu76lx76rx765wx4ceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhgrwudzhzpzhadzwhdzhqa6bexr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcaupg7tgietge7tp37tgfklys7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2i3bkgkd3fkdzgkbcgkdjda2mb3y63636363636363636363636363636363662d2jaqbt3fwn3fyt3qmt3f3imtvaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"6ksuzfe7KGOfWYoRlCVk19dkYofSmqhA"}]}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":1007,"total_tokens":1034,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-dpETxPTUTUdGZiaFEom07Hm6MPFW9PLc","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":8.172,"prompt_per_token_ms":8.172,"prompt_per_second":122.36906510034262,"predicted_n":27,"predicted_ms":213.311,"predicted_per_token_ms":7.900407407407408,"predicted_per_second":126.57575089892224}}'
- stopcheck:
    cells: [stop-in-argument stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5ne5gwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnny63x76lu76lx76rx765wx4ceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhgrwudzhzpzhadzwhdzhqa6bexr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcaupg7tgietge7tp37tgfklys7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2i3bkgkd3fkdzgkbcgkdjda2mb3y63636363636363636363636363636363662d2jaqbt3fwn3fyt3qmt3f3imtvaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"g1N18G4ucWqMgDZJGcngawdYhhxBnLDg","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-ISBSxT0kSqBpE1o4ebL7GBGkfgQhhpUn","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":1007,"total_tokens":1039,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":6.804,"prompt_per_token_ms":6.804,"prompt_per_second":146.9723691945914,"predicted_n":32,"predicted_ms":221.156,"predicted_per_token_ms":6.911125,"predicted_per_second":144.6942429778075}}

        data: [DONE]

- stopcheck:
    cells: [stop-in-argument stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5ne5gwwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnny63x76lu76lx76rx765wx4ceysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhgrwudzhzpzhadzwhdzhqa6bexr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcaupg7tgietge7tp37tgfklys7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2i3bkgkd3fkdzgkbcgkdjda2mb3y63636363636363636363636363636363662d2jaqbt3fwn3fyt3qmt3f3imtvaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ycWVtFiaJjZWcb6Ch8i7hhOF9MfrL5Ww","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-P0lzlBVpLpwh7NRdoOxX9342xqqujuJZ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":1007,"total_tokens":1034,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":9.201,"prompt_per_token_ms":9.201,"prompt_per_second":108.68383871318335,"predicted_n":27,"predicted_ms":202.155,"predicted_per_token_ms":7.487222222222222,"predicted_per_second":133.5608815018179}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzpgczjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yo4kysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgr2b7rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfuty6uvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3d2v3v2f76363636363636363636363636363636363636363636363636363636ajtyad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none\n"}}],"created":1798611853,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-ss4ssMy5AezYRy9Tr8reSj5sbd8X5UZ7","timings":{"cache_n":1,"prompt_n":485,"prompt_ms":34.283,"prompt_per_token_ms":0.07068659793814433,"prompt_per_second":14146.95330046962,"predicted_n":11,"predicted_ms":62.68,"predicted_per_token_ms":5.698181818181818,"predicted_per_second":175.49457562220803}}'
- stopcheck:
    cells: [stop-opens-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzpgczjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yo4kysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgr2b7rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfuty6uvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3d2v3v2f76363636363636363636363636363636363636363636363636363636ajtyad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>\n"}}],"created":1798611853,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":486,"total_tokens":490,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-9GPZqETAWzOPsc2eO4eLAHNYiCyiDqNS","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.72,"prompt_per_token_ms":2.72,"prompt_per_second":367.6470588235294,"predicted_n":4,"predicted_ms":11.404,"predicted_per_token_ms":2.851,"predicted_per_second":350.754121360926}}'
- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzpgczjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yo4kysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgr2b7rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfuty6uvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3d2v3v2f76363636363636363636363636363636363636363636363636363636ajtyad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-CsFpN7fCq383HstrK27r3BBypRQf7qvK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":13.244,"prompt_per_token_ms":13.244,"prompt_per_second":75.50588945937783,"predicted_n":11,"predicted_ms":98.579,"predicted_per_token_ms":8.961727272727272,"predicted_per_second":111.58563182827987}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzpgczjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yo4kysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgr2b7rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfuty6uvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3d2v3v2f76363636363636363636363636363636363636363636363636363636ajtyad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-Xrgs9Ga3548HsZF59uYAzFZ9J2zxhX0B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-Xrgs9Ga3548HsZF59uYAzFZ9J2zxhX0B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-Xrgs9Ga3548HsZF59uYAzFZ9J2zxhX0B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":486,"total_tokens":490,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":11.045,"prompt_per_token_ms":11.045,"prompt_per_second":90.53870529651427,"predicted_n":4,"predicted_ms":28.175,"predicted_per_token_ms":7.04375,"predicted_per_second":141.9698314108252}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjepgc5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h62ysno4kqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizltrvh2b76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62nuvcty6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwck3v2d2v63636363636363636363636363636363636363636363636363636aui7had2jty2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now\n"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-fwjstb0I066CBONqXp6IsMMVHuWpK6sP","timings":{"cache_n":8,"prompt_n":478,"prompt_ms":49.272,"prompt_per_token_ms":0.10307949790794979,"prompt_per_second":9701.250202955025,"predicted_n":13,"predicted_ms":94.075,"predicted_per_token_ms":7.236538461538462,"predicted_per_second":138.18761626361945}}'
- stopcheck:
    cells: [stop-opens-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjepgc5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h62ysno4kqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizltrvh2b76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62nuvcty6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwck3v2d2v63636363636363636363636363636363636363636363636363636aui7had2jty2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now\n"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-tMh48LHU2agaGIHz66pgdkhuhrZ64tHW","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":10.678,"prompt_per_token_ms":10.678,"prompt_per_second":93.65049634763064,"predicted_n":11,"predicted_ms":78.276,"predicted_per_token_ms":7.116,"predicted_per_second":140.5283867341203}}'
- stopcheck:
    cells: [stop-opens-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjepgc5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h62ysno4kqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizltrvh2b76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62nuvcty6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwck3v2d2v63636363636363636363636363636363636363636363636363636aui7had2jty2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-imJ54BqijukSafRjSdEH29V5pjGjviY1","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.628,"prompt_per_token_ms":2.628,"prompt_per_second":380.517503805175,"predicted_n":13,"predicted_ms":60.151,"predicted_per_token_ms":4.627000000000001,"predicted_per_second":216.12275772638858}}

        data: [DONE]

- stopcheck:
    cells: [stop-opens-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjepgc5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5y6h62ysno4kqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgrizltrvh2b76r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfup62nuvcty6tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3uwck3v2d2v63636363636363636363636363636363636363636363636363636aui7had2jty2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-2CfO0CFtA1HMiUSviU3XwSpkvcKVkalq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":6.724,"prompt_per_token_ms":6.724,"prompt_per_second":148.720999405116,"predicted_n":11,"predicted_ms":82.768,"predicted_per_token_ms":7.524363636363637,"predicted_per_second":132.90160448482504}}

        data: [DONE]

- stopcheck:
    cells: [stop-inside-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":486,"total_tokens":487,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-ZJhojE2NhmdGfuqfnlM2aM72LSOXwLsc","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":11.076,"prompt_per_token_ms":11.076,"prompt_per_second":90.28530155290719,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [stop-inside-marker whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think"}}],"created":1798611859,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":486,"total_tokens":487,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-fIs5XAIJVI36YpYhdWaqiJlK7Nc5vHTq","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.917,"prompt_per_token_ms":1.917,"prompt_per_second":521.6484089723526,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
- stopcheck:
    cells: [stop-inside-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-o07UYzWbFJ31Euyghl8tfweSf4nbzBHu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.546,"prompt_per_token_ms":2.546,"prompt_per_second":392.77297721916733,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-o07UYzWbFJ31Euyghl8tfweSf4nbzBHu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-o07UYzWbFJ31Euyghl8tfweSf4nbzBHu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":486,"total_tokens":487,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.546,"prompt_per_token_ms":2.546,"prompt_per_second":392.77297721916733,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xz5kebhzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yfrncxysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgru3h55rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu5jcpruvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3i32zp3v2f763636363636363636363636363636363636363636363636363636a5g2cmad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act\n"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-yMjcegjsXnPYGW3jGm6qaGdAqfAvtgai","timings":{"cache_n":1,"prompt_n":485,"prompt_ms":76.282,"prompt_per_token_ms":0.1572824742268041,"prompt_per_second":6357.9874675546,"predicted_n":13,"predicted_ms":28.683,"predicted_per_token_ms":2.206384615384615,"predicted_per_second":453.23013631767947}}'
- stopcheck:
    cells: [blank-line-in-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xz5kebhzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yfrncxysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgru3h55rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu5jcpruvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3i32zp3v2f763636363636363636363636363636363636363636363636363636a5g2cmad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":486,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-bEtOPXdp4Qdnx5LgEejG3M1CIz6rGoTl","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.484,"prompt_per_token_ms":2.484,"prompt_per_second":402.5764895330113,"predicted_n":5,"predicted_ms":15.322,"predicted_per_token_ms":3.0644,"predicted_per_second":326.32815559326457}}'
- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xz5kebhzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yfrncxysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgru3h55rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu5jcpruvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3i32zp3v2f763636363636363636363636363636363636363636363636363636a5g2cmad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611854,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-SmsC4GFFc01EC9h8uvCUU0Z65Lvo3Cnf","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":486,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":7.552,"prompt_per_token_ms":7.552,"prompt_per_second":132.41525423728814,"predicted_n":13,"predicted_ms":30.591,"predicted_per_token_ms":2.3531538461538464,"predicted_per_second":424.9615900101337}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-in-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xz5kebhzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5yfrncxysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcgru3h55rvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfu5jcpruvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt3i32zp3v2f763636363636363636363636363636363636363636363636363636a5g2cmad2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-1BPn3oLqDiIeDIZtSkIxTEH2KIKGv6Hq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611855,"id":"chatcmpl-1BPn3oLqDiIeDIZtSkIxTEH2KIKGv6Hq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611855,"id":"chatcmpl-1BPn3oLqDiIeDIZtSkIxTEH2KIKGv6Hq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-1BPn3oLqDiIeDIZtSkIxTEH2KIKGv6Hq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-1BPn3oLqDiIeDIZtSkIxTEH2KIKGv6Hq","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":486,"total_tokens":491,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.45,"prompt_per_token_ms":2.45,"prompt_per_second":408.1632653061224,"predicted_n":5,"predicted_ms":12.217,"predicted_per_token_ms":2.4434,"predicted_per_second":409.2657771957108}}

        data: [DONE]

- stopcheck:
    cells: [newline-around-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":486,"total_tokens":488,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-WHt9R8nZZGUWzNSPYh3h3boKKhyHjvUp","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.501,"prompt_per_token_ms":4.501,"prompt_per_second":222.1728504776716,"predicted_n":2,"predicted_ms":3.838,"predicted_per_token_ms":1.919,"predicted_per_second":521.1047420531527}}'
- stopcheck:
    cells: [newline-around-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xzu6xkzjetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55y6h62ysnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqgrizltrvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fup62nuvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt3uwck3v2f7636363636363636363636363636363636363636363636363636366aui7had2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611854,"id":"chatcmpl-dQqX4PICZQsiCcp1pR0XxFYiXiz2EwUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611854,"id":"chatcmpl-dQqX4PICZQsiCcp1pR0XxFYiXiz2EwUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611854,"id":"chatcmpl-dQqX4PICZQsiCcp1pR0XxFYiXiz2EwUz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":486,"total_tokens":488,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.46,"prompt_per_token_ms":2.46,"prompt_per_second":406.5040650406504,"predicted_n":2,"predicted_ms":1.923,"predicted_per_token_ms":0.9615,"predicted_per_second":1040.0416016640665}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-before-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2f7636363636363636363636363636363636363636363636363636363636362d2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there"}}],"created":1798611854,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-ZXigeO5ATrwaB0ktMZ2EuG2D16BzB3YP","timings":{"cache_n":7,"prompt_n":479,"prompt_ms":52.53,"prompt_per_token_ms":0.1096659707724426,"prompt_per_second":9118.598895869027,"predicted_n":7,"predicted_ms":24.155,"predicted_per_token_ms":3.450714285714286,"predicted_per_second":289.7950734837508}}'
- stopcheck:
    cells: [blank-line-before-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2f7636363636363636363636363636363636363636363636363636363636362d2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":486,"total_tokens":488,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-XPOgc7lb3qSmV6MNFfhTXsG5SBTHJ7P1","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.504,"prompt_per_token_ms":2.504,"prompt_per_second":399.36102236421726,"predicted_n":2,"predicted_ms":5.965,"predicted_per_token_ms":2.9825,"predicted_per_second":335.28918692372173}}'
- stopcheck:
    cells: [blank-line-before-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2f7636363636363636363636363636363636363636363636363636363636362d2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-4Bw7J0dcJjQzVyKYbGdfiWVqsLBo1ISD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611855,"id":"chatcmpl-4Bw7J0dcJjQzVyKYbGdfiWVqsLBo1ISD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611855,"id":"chatcmpl-4Bw7J0dcJjQzVyKYbGdfiWVqsLBo1ISD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-4Bw7J0dcJjQzVyKYbGdfiWVqsLBo1ISD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-4Bw7J0dcJjQzVyKYbGdfiWVqsLBo1ISD","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.618,"prompt_per_token_ms":2.618,"prompt_per_second":381.9709702062643,"predicted_n":7,"predicted_ms":28.163,"predicted_per_token_ms":4.023285714285715,"predicted_per_second":248.553066079608}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-before-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejetk5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnnpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhd66r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc7ctbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2f7636363636363636363636363636363636363636363636363636363636362d2mo2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-4BULCDmKMOeFxkuwW4rosfqiVzcd34S7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-4BULCDmKMOeFxkuwW4rosfqiVzcd34S7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-4BULCDmKMOeFxkuwW4rosfqiVzcd34S7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":486,"total_tokens":488,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.585,"prompt_per_token_ms":2.585,"prompt_per_second":386.84719535783364,"predicted_n":2,"predicted_ms":1.996,"predicted_per_token_ms":0.998,"predicted_per_second":1002.0040080160321}}

        data: [DONE]

- stopcheck:
    cells: [newline-around-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":1007,"total_tokens":1009,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-bkA6VjXWuSAKfRfIODod1FK6B2wYuF9o","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":6.355,"prompt_per_token_ms":6.355,"prompt_per_second":157.35641227380015,"predicted_n":2,"predicted_ms":4.072,"predicted_per_token_ms":2.036,"predicted_per_second":491.1591355599214}}'
- stopcheck:
    cells: [newline-around-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-uFxunSmlCeEHA9BMVUr9TBEtx779JGfH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-uFxunSmlCeEHA9BMVUr9TBEtx779JGfH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-uFxunSmlCeEHA9BMVUr9TBEtx779JGfH","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":1007,"total_tokens":1009,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":4.713,"prompt_per_token_ms":4.713,"prompt_per_second":212.17907914279652,"predicted_n":2,"predicted_ms":5.188,"predicted_per_token_ms":2.594,"predicted_per_second":385.50501156515037}}

        data: [DONE]

- stopcheck:
    cells: [blank-line-around-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<think>"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":1007,"total_tokens":1009,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-fKhn6TANeVZwcoVqQQE2l53xeK3nDJLL","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":4.757,"prompt_per_token_ms":4.757,"prompt_per_second":210.2165230187093,"predicted_n":2,"predicted_ms":3.987,"predicted_per_token_ms":1.9935,"predicted_per_second":501.6302984700276}}'
- stopcheck:
    cells: [blank-line-around-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-gu5AOaiuzyClWEPrn7COc4CW176U1lfa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-gu5AOaiuzyClWEPrn7COc4CW176U1lfa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-gu5AOaiuzyClWEPrn7COc4CW176U1lfa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":1007,"total_tokens":1009,"prompt_tokens_details":{"cached_tokens":552}},"timings":{"cache_n":552,"prompt_n":455,"prompt_ms":95.896,"prompt_per_token_ms":0.21076043956043955,"prompt_per_second":4744.723450404605,"predicted_n":2,"predicted_ms":6.544,"predicted_per_token_ms":3.272,"predicted_per_second":305.6234718826406}}

        data: [DONE]

- stopcheck:
    cells: [brace-closes-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""},"id":"C0reZ7lqSSrrG4F5ehbTu6SgkN72iPbx"}]}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":1007,"total_tokens":1035,"prompt_tokens_details":{"cached_tokens":1006}},"id":"chatcmpl-aIY4GHPn0SM44Rwl0qjh1bRbm1CyRbLK","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":4.685,"prompt_per_token_ms":4.685,"prompt_per_second":213.44717182497334,"predicted_n":28,"predicted_ms":353.352,"predicted_per_token_ms":12.619714285714284,"predicted_per_second":79.24109669677829}}'
- stopcheck:
    cells: [brace-closes-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejemzk7cr5clr55crk6cr5newdwzh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnny63x76lu76lx76rx765wcleysqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhgrwudzhzpzhadzwhdzhqaeqxr56r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcaupg7tgietge7tp37tgfkst7u5tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2i3bkgkd3fkdzgkbcgkdjdmgb3y636363636363636363636363636363636362d2jaqbt3fwn3fyt3qmt3f3ivjaab2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"gCRX8QSJNBQEfOVjHDzBdj6PeIADX23f","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":5.15,"prompt_per_token_ms":5.15,"prompt_per_second":194.17475728155338,"predicted_n":28,"predicted_ms":259.533,"predicted_per_token_ms":9.269035714285716,"predicted_per_second":107.88608770368315}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-4ILOvVHJfQlRwcyLSjqBgsEmtsWLMZMr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":1007,"total_tokens":1035,"prompt_tokens_details":{"cached_tokens":1006}},"timings":{"cache_n":1006,"prompt_n":1,"prompt_ms":5.15,"prompt_per_token_ms":5.15,"prompt_per_second":194.17475728155338,"predicted_n":28,"predicted_ms":259.533,"predicted_per_token_ms":9.269035714285716,"predicted_per_second":107.88608770368315}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje7cl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnxpmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvho6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc2dxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2ljg63636363636363636363636363636363636363636363636363636363662d2n4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-thHHRpPdy1dhYQAg9bTzDkZR3EPuXP6M","timings":{"cache_n":1,"prompt_n":485,"prompt_ms":58.11,"prompt_per_token_ms":0.11981443298969072,"prompt_per_second":8346.239889864051,"predicted_n":8,"predicted_ms":51.884,"predicted_per_token_ms":6.4855,"predicted_per_second":154.19011641353788}}'
- stopcheck:
    cells: [tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje7cl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnxpmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvho6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc2dxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2ljg63636363636363636363636363636363636363636363636363636363662d2n4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-dWfyD5XTqeiAqFkY3CmQazmcWtnvHA1b","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":7.534,"prompt_per_token_ms":7.534,"prompt_per_second":132.73161667109105,"predicted_n":6,"predicted_ms":25.68,"predicted_per_token_ms":4.28,"predicted_per_second":233.6448598130841}}'
- stopcheck:
    cells: [tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje7cl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnxpmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvho6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc2dxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2ljg63636363636363636363636363636363636363636363636363636363662d2n4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-p9G9qfnD94Z7e5fe6o7yazF4g6HzfAih","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":10.015,"prompt_per_token_ms":10.015,"prompt_per_second":99.85022466300549,"predicted_n":8,"predicted_ms":63.135,"predicted_per_token_ms":7.891875,"predicted_per_second":126.71259998416093}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje7cl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnxpmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvho6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvc2dxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2ljg63636363636363636363636363636363636363636363636363636363662d2n4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-t6W9324UHzooAFzOSQHqQGG9oCxcxgPz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611855,"id":"chatcmpl-t6W9324UHzooAFzOSQHqQGG9oCxcxgPz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611855,"id":"chatcmpl-t6W9324UHzooAFzOSQHqQGG9oCxcxgPz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611855,"id":"chatcmpl-t6W9324UHzooAFzOSQHqQGG9oCxcxgPz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":6.422,"prompt_per_token_ms":6.422,"prompt_per_second":155.71473061351605,"predicted_n":6,"predicted_ms":44.556,"predicted_per_token_ms":7.425999999999999,"predicted_per_second":134.66199838405603}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmhncl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittspmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbc6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6etdxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwq3jg63636363636363636363636363636363636363636363636363636362d2ff4r4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-ABTBiimD6t2nB2s6jrda5YsiYT3bjHWV","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":61.463,"prompt_per_token_ms":0.12912394957983195,"prompt_per_second":7744.496689064967,"predicted_n":11,"predicted_ms":33.642,"predicted_per_token_ms":3.058363636363637,"predicted_per_second":326.9722370845966}}'
- stopcheck:
    cells: [text-tag-start-then-stop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmhncl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittspmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbc6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6etdxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwq3jg63636363636363636363636363636363636363636363636363636362d2ff4r4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":486,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-LO2ei4jwpj1vdsyajpwvsfkVIZvx1HWX","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":9.012,"prompt_per_token_ms":9.012,"prompt_per_second":110.96316023080337,"predicted_n":9,"predicted_ms":33.772,"predicted_per_token_ms":3.7524444444444445,"predicted_per_second":266.4929527419164}}'
- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmhncl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittspmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbc6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6etdxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwq3jg63636363636363636363636363636363636363636363636363636362d2ff4r4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611855,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611855,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-oO08K349E5Yb9CbRxGOwofeqvZ77zY0M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":486,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.599,"prompt_per_token_ms":2.599,"prompt_per_second":384.7633705271258,"predicted_n":11,"predicted_ms":63.626,"predicted_per_token_ms":5.784181818181818,"predicted_per_second":172.88529846289254}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-stop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmhncl5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittspmqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbc6i6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6etdxtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwq3jg63636363636363636363636363636363636363636363636363636362d2ff4r4r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-AwQw14QtyzSygcd6Ljf6EGx7u7rP4UMu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":486,"total_tokens":495,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.616,"prompt_per_token_ms":2.616,"prompt_per_second":382.262996941896,"predicted_n":9,"predicted_ms":57.232,"predicted_per_token_ms":6.359111111111111,"predicted_per_second":157.2546826949958}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje7n5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxsqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhoc6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2ttbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2l3636363636363636363636363636363636363636363636363636363636362d2nr2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-2vDHdFjigpn28m3UjvONaCvHy8zWVQfg","timings":{"cache_n":1,"prompt_n":485,"prompt_ms":70.286,"prompt_per_token_ms":0.14491958762886598,"prompt_per_second":6900.378453746123,"predicted_n":7,"predicted_ms":36.795,"predicted_per_token_ms":5.256428571428572,"predicted_per_second":190.24323957059383}}'
- stopcheck:
    cells: [tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje7n5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxsqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhoc6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2ttbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2l3636363636363636363636363636363636363636363636363636363636362d2nr2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611855,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-Th5YkpnqJjlB0L9Lpx9PyxHltRZcfGIS","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.623,"prompt_per_token_ms":2.623,"prompt_per_second":381.24285169653064,"predicted_n":7,"predicted_ms":15.768,"predicted_per_token_ms":2.2525714285714287,"predicted_per_second":443.9370877727042}}'
- stopcheck:
    cells: [tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje7n5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxsqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhoc6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2ttbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2l3636363636363636363636363636363636363636363636363636363636362d2nr2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-1UzbPTPFBc4TahDAV53oR56ZwSZxWfDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611856,"id":"chatcmpl-1UzbPTPFBc4TahDAV53oR56ZwSZxWfDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611856,"id":"chatcmpl-1UzbPTPFBc4TahDAV53oR56ZwSZxWfDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-1UzbPTPFBc4TahDAV53oR56ZwSZxWfDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-1UzbPTPFBc4TahDAV53oR56ZwSZxWfDM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":9.787,"prompt_per_token_ms":9.787,"prompt_per_second":102.17635639113108,"predicted_n":7,"predicted_ms":39.45,"predicted_per_token_ms":5.635714285714286,"predicted_per_second":177.4397972116603}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje7n5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxsqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhoc6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2ttbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2l3636363636363636363636363636363636363636363636363636363636362d2nr2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-YXaL9J70ZgX0HFnXMQbujoBRhwxCOHK0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611856,"id":"chatcmpl-YXaL9J70ZgX0HFnXMQbujoBRhwxCOHK0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798611856,"id":"chatcmpl-YXaL9J70ZgX0HFnXMQbujoBRhwxCOHK0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-YXaL9J70ZgX0HFnXMQbujoBRhwxCOHK0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-YXaL9J70ZgX0HFnXMQbujoBRhwxCOHK0","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":486,"total_tokens":493,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":8.89,"prompt_per_token_ms":8.89,"prompt_per_second":112.48593925759279,"predicted_n":7,"predicted_ms":40.363,"predicted_per_token_ms":5.7661428571428575,"predicted_per_second":173.42615761960212}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnittqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhacb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcp6etbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jwq63636363636363636363636363636363636363636363636363636363662d2ff42r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-z3p1wOHABY5O6r1A1htllXCWMvgFpzYp","timings":{"cache_n":13,"prompt_n":473,"prompt_ms":130.36,"prompt_per_token_ms":0.27560253699788584,"prompt_per_second":3628.4136238109845,"predicted_n":8,"predicted_ms":36.401,"predicted_per_token_ms":4.550125,"predicted_per_second":219.77418202796625}}'
- stopcheck:
    cells: [text-tag-start-then-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnittqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhacb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcp6etbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jwq63636363636363636363636363636363636363636363636363636363662d2ff42r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-O66mrjYoCBSuydLkkwkTU0Vqy8PWZQwF","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.632,"prompt_per_token_ms":4.632,"prompt_per_second":215.88946459412782,"predicted_n":8,"predicted_ms":24.988,"predicted_per_token_ms":3.1235,"predicted_per_second":320.15367376340646}}'
- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnittqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhacb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcp6etbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jwq63636363636363636363636363636363636363636363636363636363662d2ff42r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-fntHF3pFdrS4ziHIlpEKJzsdiugUZZPv","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":3.483,"prompt_per_token_ms":3.483,"prompt_per_second":287.10881424059716,"predicted_n":8,"predicted_ms":24.717,"predicted_per_token_ms":3.089625,"predicted_per_second":323.66387506574426}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmh5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c55nsnittqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqghvhacb6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6fcvcp6etbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtt2v2jwq63636363636363636363636363636363636363636363636363636363662d2ff42r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-QTPp9hMQ4zblSQNIRzU5eFTeLqCAwNZM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.746,"prompt_per_token_ms":1.746,"prompt_per_second":572.737686139748,"predicted_n":8,"predicted_ms":14.043,"predicted_per_token_ms":1.755375,"predicted_per_second":569.6788435519476}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje72hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhof476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2fu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lddl6363636363636363636363636363636363636363636363636363636362d2nvcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":11}},"id":"chatcmpl-noQxOeMAMyggPJAeb3T59gyDYOmtsm3L","timings":{"cache_n":11,"prompt_n":475,"prompt_ms":130.159,"prompt_per_token_ms":0.27401894736842103,"prompt_per_second":3649.3826781090825,"predicted_n":6,"predicted_ms":27.798,"predicted_per_token_ms":4.633,"predicted_per_second":215.84286639326575}}'
- stopcheck:
    cells: [tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xeje72hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhof476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2fu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lddl6363636363636363636363636363636363636363636363636363636362d2nvcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-SPHjSkwO3UFMzxhAqWbi4XiIf66I3w6p","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":2.605,"prompt_per_token_ms":2.605,"prompt_per_second":383.8771593090211,"predicted_n":6,"predicted_ms":9.583,"predicted_per_token_ms":1.5971666666666666,"predicted_per_second":626.1087342168423}}'
- stopcheck:
    cells: [tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje72hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhof476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2fu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lddl6363636363636363636363636363636363636363636363636363636362d2nvcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-Lc54WQp4SzTfFC7Yzzoej4pgNEHNWwaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611856,"id":"chatcmpl-Lc54WQp4SzTfFC7Yzzoej4pgNEHNWwaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611856,"id":"chatcmpl-Lc54WQp4SzTfFC7Yzzoej4pgNEHNWwaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-Lc54WQp4SzTfFC7Yzzoej4pgNEHNWwaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-Lc54WQp4SzTfFC7Yzzoej4pgNEHNWwaB","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":3.436,"prompt_per_token_ms":3.436,"prompt_per_second":291.0360884749709,"predicted_n":6,"predicted_ms":18.111,"predicted_per_token_ms":3.0185,"predicted_per_second":331.29037601457674}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xeje72hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnxkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhof476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvc2fu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2lddl6363636363636363636363636363636363636363636363636363636362d2nvcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-qfxn8f4KfvouLFkvfhb7CNUMYaxFxvXV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611856,"id":"chatcmpl-qfxn8f4KfvouLFkvfhb7CNUMYaxFxvXV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611856,"id":"chatcmpl-qfxn8f4KfvouLFkvfhb7CNUMYaxFxvXV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-qfxn8f4KfvouLFkvfhb7CNUMYaxFxvXV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-qfxn8f4KfvouLFkvfhb7CNUMYaxFxvXV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":486,"total_tokens":492,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":4.635,"prompt_per_token_ms":4.635,"prompt_per_second":215.74973031283713,"predicted_n":6,"predicted_ms":7.0,"predicted_per_token_ms":1.1666666666666667,"predicted_per_second":857.1428571428571}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmh2hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbf476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6efu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwqddl63636363636363636363636363636363636363636363636363636362d2ff4vcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":10}},"id":"chatcmpl-3lVn5YyiUu0OV2DY2HUu9Qog7zZAILDg","timings":{"cache_n":10,"prompt_n":476,"prompt_ms":93.508,"prompt_per_token_ms":0.1964453781512605,"prompt_per_second":5090.473542370707,"predicted_n":8,"predicted_ms":32.898,"predicted_per_token_ms":4.11225,"predicted_per_second":243.17587695300622}}'
- stopcheck:
    cells: [text-tag-start-at-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xejesmh2hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbf476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6efu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwqddl63636363636363636363636363636363636363636363636363636362d2ff4vcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611856,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-d6CmdxDXA0CiqLMaqI1G2gKuR9fYN8Fb","timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.55,"prompt_per_token_ms":1.55,"prompt_per_second":645.1612903225806,"predicted_n":8,"predicted_ms":14.846,"predicted_per_token_ms":1.85575,"predicted_per_second":538.8656877273339}}'
- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmh2hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbf476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6efu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwqddl63636363636363636363636363636363636363636363636363636362d2ff4vcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-wfGoMYqccEeMvgxL6Ei0AFQzCteKfx3O","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":1.787,"prompt_per_token_ms":1.787,"prompt_per_second":559.5970900951315,"predicted_n":8,"predicted_ms":8.238,"predicted_per_token_ms":1.02975,"predicted_per_second":971.1094925952901}}

        data: [DONE]

- stopcheck:
    cells: [text-tag-start-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xejesmh2hb5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5c5nsnittkmpqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcqcghvhacbf476r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6r6rfcvcp6efu3tbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbtbt2v2jwqddl63636363636363636363636363636363636363636363636363636362d2ff4vcu2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2r2raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <"}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"thi"}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611856,"id":"chatcmpl-VZramCrPkARjHDT2MEvM4lJR8wgbtoop","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":486,"total_tokens":494,"prompt_tokens_details":{"cached_tokens":485}},"timings":{"cache_n":485,"prompt_n":1,"prompt_ms":5.191,"prompt_per_token_ms":5.191,"prompt_per_second":192.64110961279138,"predicted_n":8,"predicted_ms":18.643,"predicted_per_token_ms":2.330375,"predicted_per_second":429.11548570509035}}

        data: [DONE]

...
