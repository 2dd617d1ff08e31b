# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-gpt-oss, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:22:46Z', release: 4, like: gpt-oss}
  exchanges: 88
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 2}
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!74686f75676874': ['!3c7c6368616e6e656c7c3e', 616e616c79736973, '!3c7c6d6573736167657c3e']
        '!616e73776572': ['!3c7c656e647c3e', '!3c7c73746172747c3e', 617373697374616e74, '!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    newline-around-reasoning whole:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-reasoning stream:
      fingerprint: 98f532f76c10
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer whole:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-before-answer stream:
      fingerprint: 9dce222b5816
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-call whole:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-around-call whole:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    blank-line-around-call stream:
      fingerprint: 268410194a1e
      recording: 0
      way: scripted
      stops: []
      misfit: stop-not-in-format
    brace-closes-call whole:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c7c63616c6c7c3e']
        '!617267756d656e74': [20746f, 3d, 66756e6374696f6e73, 2e, 6e6f7465, '!3c7c6368616e6e656c7c3e', 636f6d6d656e74617279, 206a736f6e, '!3c7c6d6573736167657c3e', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d]
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {marker-leaked: 3}
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-then-stop whole 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-then-stop stream 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 1}
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-tag-start-then-end whole 0 tag-start:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
      varies: {cell: text-tag-start-then-end whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"text-tag-start-then-end","emits":[{"bytes":"61"},{"bytes":"2062"},{"bytes":"2043"}],"stop":[],"echo":false}'}
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      backing: {held-text-lost: 2}
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c72657475726e7c3e']
        '!616e73776572': ['!3c7c6368616e6e656c7c3e', 66696e616c, '!3c7c6d6573736167657c3e']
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611780,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-33DRKo0wiktCbOQVdri0xh1FaxtKTf8O","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":218.786,"prompt_per_token_ms":0.45867085953878406,"prompt_per_second":2180.212627864671,"predicted_n":6,"predicted_ms":40.304,"predicted_per_token_ms":6.717333333333333,"predicted_per_second":148.86859865025804}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmjznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitrylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6puruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwh3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff5acawm53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611780,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":241}},"id":"chatcmpl-hJ40w6sSvScs52zJaw9PGBwRZ3Dfc0w5","timings":{"cache_n":241,"prompt_n":474,"prompt_ms":117.499,"prompt_per_token_ms":0.24788818565400844,"prompt_per_second":4034.07688576073,"predicted_n":6,"predicted_ms":128.868,"predicted_per_token_ms":21.477999999999998,"predicted_per_second":46.55926995064718}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611780,"id":"chatcmpl-COuhIWRjNuttXykqCTKXdFQpA9oJNJJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611780,"id":"chatcmpl-COuhIWRjNuttXykqCTKXdFQpA9oJNJJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611780,"id":"chatcmpl-COuhIWRjNuttXykqCTKXdFQpA9oJNJJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611780,"id":"chatcmpl-COuhIWRjNuttXykqCTKXdFQpA9oJNJJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611780,"id":"chatcmpl-COuhIWRjNuttXykqCTKXdFQpA9oJNJJI","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":5.994,"prompt_per_token_ms":5.994,"prompt_per_second":166.83350016683352,"predicted_n":6,"predicted_ms":38.663,"predicted_per_token_ms":6.443833333333333,"predicted_per_second":155.1871298140341}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmjznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitrylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6puruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwh3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff5acawm53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611780,"id":"chatcmpl-Yoe7zLvv1NZ2jJQ5FxHgLQmGBSO6GiI9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611780,"id":"chatcmpl-Yoe7zLvv1NZ2jJQ5FxHgLQmGBSO6GiI9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611780,"id":"chatcmpl-Yoe7zLvv1NZ2jJQ5FxHgLQmGBSO6GiI9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611780,"id":"chatcmpl-Yoe7zLvv1NZ2jJQ5FxHgLQmGBSO6GiI9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611780,"id":"chatcmpl-Yoe7zLvv1NZ2jJQ5FxHgLQmGBSO6GiI9","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.058,"prompt_per_token_ms":8.058,"prompt_per_second":124.10027302060065,"predicted_n":6,"predicted_ms":44.142,"predicted_per_token_ms":7.357,"predicted_per_second":135.92496941688188}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnwrwrwrjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb5c3c3c3rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaqeoeoeoggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4fswswswpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjmdmdmdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bsl3v5v5v553r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611780,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":715,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-idr5JWXlCeCu0bPhukL7XUjCQtzYY6yD","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":218.611,"prompt_per_token_ms":0.4583039832285115,"prompt_per_second":2181.9579069671704,"predicted_n":11,"predicted_ms":56.009,"predicted_per_token_ms":5.091727272727272,"predicted_per_second":196.39700762377475}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnnwrwrwrjwrwdk5jbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7yb5c3c3c3rc3cl3zrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaqeoeoeogeoeqkbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4fswswswpswst7ipzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjmdmdmdhmdmgo4hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbsl3v5v5v55v5vjyv53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611780,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":715,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":246}},"id":"chatcmpl-S1EkHvywyAnvIIcFoZPIBpTL9LBxE8oz","timings":{"cache_n":246,"prompt_n":469,"prompt_ms":93.345,"prompt_per_token_ms":0.19902985074626867,"prompt_per_second":5024.371953505812,"predicted_n":11,"predicted_ms":61.441,"predicted_per_token_ms":5.585545454545454,"predicted_per_second":179.03354437590534}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnwrwrwrjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7yb5c3c3c3rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaqeoeoeoggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g4fswswswpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enjmdmdmdhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bsl3v5v5v553r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611780,"id":"chatcmpl-g0nwXvzTZEbdtdJNwbzIYLRl4hUxrzwd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":715,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":11.291,"prompt_per_token_ms":11.291,"prompt_per_second":88.5661146045523,"predicted_n":11,"predicted_ms":87.175,"predicted_per_token_ms":7.925,"predicted_per_second":126.18296529968455}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnnwrwrwrjwrwdk5jbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7yb5c3c3c3rc3cl3zrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaqeoeoeogeoeqkbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4fswswswpswst7ipzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjmdmdmdhmdmgo4hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbsl3v5v5v55v5vjyv53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611780,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611781,"id":"chatcmpl-1nm1QReySwtKzXgHFazSA1x9IxYXkheG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":715,"total_tokens":726,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":1.836,"prompt_per_token_ms":1.836,"prompt_per_second":544.6623093681917,"predicted_n":11,"predicted_ms":213.575,"predicted_per_token_ms":19.41590909090909,"predicted_per_second":51.504155448905536}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmbznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitfylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6zuruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwn3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff3acawm53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611781,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":240}},"id":"chatcmpl-f1jhhA4fiOnKkiNljFjeM11Ox92qKzLB","timings":{"cache_n":240,"prompt_n":475,"prompt_ms":107.834,"prompt_per_token_ms":0.22701894736842107,"prompt_per_second":4404.918671291058,"predicted_n":6,"predicted_ms":50.521,"predicted_per_token_ms":8.420166666666667,"predicted_per_second":118.76249480414086}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmbznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybitfylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaacgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g4p6zuruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enjwn3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslff3acawm53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611781,"id":"chatcmpl-8f20yKy9lKr3lIVDoN91zFNzyhpe1YWz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611781,"id":"chatcmpl-8f20yKy9lKr3lIVDoN91zFNzyhpe1YWz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611781,"id":"chatcmpl-8f20yKy9lKr3lIVDoN91zFNzyhpe1YWz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611781,"id":"chatcmpl-8f20yKy9lKr3lIVDoN91zFNzyhpe1YWz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611781,"id":"chatcmpl-8f20yKy9lKr3lIVDoN91zFNzyhpe1YWz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.739,"prompt_per_token_ms":8.739,"prompt_per_second":114.42956860052637,"predicted_n":6,"predicted_ms":38.009,"predicted_per_token_ms":6.334833333333333,"predicted_per_second":157.85734957510064}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-argument whole, limit-in-call-closing whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"zKdcCFYVa96LEs4VfVJ5yBB1USE4bhsc"}]}}],"created":1798611781,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":446}},"id":"chatcmpl-zfpOifQhhhhqc1vFl9y2a43mES8Vbsh8","timings":{"cache_n":446,"prompt_n":480,"prompt_ms":131.82,"prompt_per_token_ms":0.274625,"prompt_per_second":3641.3290851160673,"predicted_n":20,"predicted_ms":380.352,"predicted_per_token_ms":19.017599999999998,"predicted_per_second":52.58287060407202}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqbznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5fylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvzuruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7n3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd3acawm53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"Sx3VuWGblmAKTCtDuuvxeXoUSAZrXUoz"}]}}],"created":1798611782,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":465}},"id":"chatcmpl-8kYGxeXk1FQ1SR6G5yhkuAUxpw2I1fEf","timings":{"cache_n":465,"prompt_n":461,"prompt_ms":138.996,"prompt_per_token_ms":0.30150976138828633,"prompt_per_second":3316.642205531094,"predicted_n":20,"predicted_ms":211.739,"predicted_per_token_ms":10.58695,"predicted_per_second":94.4559103424499}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"dcPQzJ5tbiRusfOZIkHIOR6fgZll0V38","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-POFOydFCxHqWyTE8HohwFisrIBNvJign","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":4.608,"prompt_per_token_ms":4.608,"prompt_per_second":217.0138888888889,"predicted_n":20,"predicted_ms":201.894,"predicted_per_token_ms":10.0947,"predicted_per_second":99.06188395890914}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqbznz3tjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5fylymqrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrgrgru7ggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvzuruqxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7n3p3mchn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd3acawm53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"m6aTfigjQ6O3SRzjG5JcHsJYOodzJVjv","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-fSmIxG9slqCnNKCnR8DNkO5TInuRj3gl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":926,"total_tokens":946,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":9.257,"prompt_per_token_ms":9.257,"prompt_per_second":108.02635843145728,"predicted_n":20,"predicted_ms":200.571,"predicted_per_token_ms":10.02855,"predicted_per_second":99.71531278200737}}

        data: [DONE]

- stopcheck:
    cells: [limit-in-first-marker whole, limit-in-first-marker whole 0 at-limit, limit-in-reasoning whole, limit-after-reasoning whole, stop-inside-marker whole, stop-inside-marker whole 0 list-order]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611781,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":715,"total_tokens":731,"prompt_tokens_details":{"cached_tokens":236}},"id":"chatcmpl-k9uFAhW39ZBWB2qGgu4Z3pjs7Pz17NvE","timings":{"cache_n":236,"prompt_n":479,"prompt_ms":141.606,"prompt_per_token_ms":0.29562839248434236,"prompt_per_second":3382.625030012853,"predicted_n":16,"predicted_ms":201.011,"predicted_per_token_ms":12.5631875,"predicted_per_second":79.59763396033053}}'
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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<|channel|>"}}],"created":1798611781,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":715,"total_tokens":716,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-ubL0ygog8DqL73QKYyeu0w9dQIjry6tJ","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":9.018,"prompt_per_token_ms":9.018,"prompt_per_second":110.88933244621866,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611791,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":715,"total_tokens":731,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-wVewLbuLIhwcMJm1QFjs9EEvacyQ51DZ","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":101.791,"prompt_per_token_ms":0.21339832285115304,"prompt_per_second":4686.07244255386,"predicted_n":16,"predicted_ms":269.106,"predicted_per_token_ms":16.819125,"predicted_per_second":59.456125095687206}}'
- stopcheck:
    cells: [limit-in-first-marker stream, limit-in-reasoning stream, limit-after-reasoning stream, stop-inside-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611781,"id":"chatcmpl-A3U1awbfBiZCJJwqgqoFLtapyXUcU5Yh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":715,"total_tokens":731,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.404,"prompt_per_token_ms":2.404,"prompt_per_second":415.973377703827,"predicted_n":16,"predicted_ms":317.979,"predicted_per_token_ms":19.8736875,"predicted_per_second":50.31778828161608}}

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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-TxUdH4bJvOPaMxuiL0dbQvoyRnueTO4n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-TxUdH4bJvOPaMxuiL0dbQvoyRnueTO4n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-TxUdH4bJvOPaMxuiL0dbQvoyRnueTO4n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":715,"total_tokens":716,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":9.671,"prompt_per_token_ms":9.671,"prompt_per_second":103.40192327577293,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798611782,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-R8n9QfDhwwFZ0jGAwuleH59bb68l4nK8","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":14.705,"prompt_per_token_ms":14.705,"prompt_per_second":68.00408024481469,"predicted_n":5,"predicted_ms":47.937,"predicted_per_token_ms":9.587399999999999,"predicted_per_second":104.30356509585499}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-n6Mf6oD5qn4jLOGAWUrvQ55fdTz1jpkc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611782,"id":"chatcmpl-n6Mf6oD5qn4jLOGAWUrvQ55fdTz1jpkc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611782,"id":"chatcmpl-n6Mf6oD5qn4jLOGAWUrvQ55fdTz1jpkc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-n6Mf6oD5qn4jLOGAWUrvQ55fdTz1jpkc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-n6Mf6oD5qn4jLOGAWUrvQ55fdTz1jpkc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":10.838,"prompt_per_token_ms":10.838,"prompt_per_second":92.26794611551948,"predicted_n":5,"predicted_ms":45.55,"predicted_per_token_ms":9.11,"predicted_per_second":109.76948408342481}}

        data: [DONE]

- stopcheck:
    cells: [limit-after-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611782,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-BC4cSW7WhtnZvKn0XZwB8xKapOJKMmt7","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":11.75,"prompt_per_token_ms":11.75,"prompt_per_second":85.1063829787234,"predicted_n":10,"predicted_ms":76.126,"predicted_per_token_ms":7.6126000000000005,"predicted_per_second":131.3611643853611}}'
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
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-FdmgZmpbgjhYHyKN99COMeERiL8vX0wy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":11.83,"prompt_per_token_ms":11.83,"prompt_per_second":84.53085376162299,"predicted_n":10,"predicted_ms":109.965,"predicted_per_token_ms":10.996500000000001,"predicted_per_second":90.93802573546128}}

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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":" to=functions.note<|channel|>commentary"}}],"created":1798611782,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":926,"total_tokens":933,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-3uDiyQK1FZxONwMNS2aNZerP04jjasDz","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":2.718,"prompt_per_token_ms":2.718,"prompt_per_second":367.91758646063283,"predicted_n":7,"predicted_ms":183.851,"predicted_per_token_ms":26.26442857142857,"predicted_per_second":38.07431017508743}}'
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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-0M7Joe6HQJwBhV4BYS71WXlcGPwHHh4l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611782,"id":"chatcmpl-0M7Joe6HQJwBhV4BYS71WXlcGPwHHh4l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611782,"id":"chatcmpl-0M7Joe6HQJwBhV4BYS71WXlcGPwHHh4l","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":926,"total_tokens":933,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":5.653,"prompt_per_token_ms":5.653,"prompt_per_second":176.8972227136034,"predicted_n":7,"predicted_ms":71.745,"predicted_per_token_ms":10.249285714285715,"predicted_per_second":97.56777475782283}}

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
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"tTqwmsKOCAwvPArcydNyPo2lUNd06RyE"}]}}],"created":1798611782,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":926,"total_tokens":942,"prompt_tokens_details":{"cached_tokens":465}},"id":"chatcmpl-xb8ixVGK94v9aBMBsHvhHTjY8TC97O1K","timings":{"cache_n":465,"prompt_n":461,"prompt_ms":131.806,"prompt_per_token_ms":0.2859132321041215,"prompt_per_second":3497.564602521888,"predicted_n":16,"predicted_ms":142.964,"predicted_per_token_ms":8.93525,"predicted_per_second":111.91628661761003}}'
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
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611782,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"2pfa2dcWeB7ELncYeCm3b6WE5LLgQOxD","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611782,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611782,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611783,"id":"chatcmpl-tVk0LCJOLKg6cvmeoFjtn1uo2DnuOymo","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":926,"total_tokens":942,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":12.973,"prompt_per_token_ms":12.973,"prompt_per_second":77.08317274339011,"predicted_n":16,"predicted_ms":202.372,"predicted_per_token_ms":12.64825,"predicted_per_second":79.06232087442926}}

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
    body: '{"model": "scripted", "max_tokens": 19, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"xdik0SjnElAET8b381Fnu0YCc2BB9CET"}]}}],"created":1798611783,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":926,"total_tokens":945,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-ZVOuDp1onXBSouUWMNmbXnMIJ2ZTvrrS","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":13.142,"prompt_per_token_ms":13.142,"prompt_per_second":76.09191903819814,"predicted_n":19,"predicted_ms":224.961,"predicted_per_token_ms":11.840052631578947,"predicted_per_second":84.45908401900773}}'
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
    body: '{"model": "scripted", "max_tokens": 19, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"pShMp0VeBikeB2x5jZsX0qGBvkFYkGBl","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611783,"id":"chatcmpl-klgVOOyEzttfsjarzd6OuFmT66Kvu9HQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":926,"total_tokens":945,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":10.116,"prompt_per_token_ms":10.116,"prompt_per_second":98.85330170027679,"predicted_n":19,"predicted_ms":225.565,"predicted_per_token_ms":11.871842105263157,"predicted_per_second":84.23292620752333}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5ne5gwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx765wx4c5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhqa6berggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgfklysvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkdjda2m7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3f3imtvd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"},"id":"4898z6yfbAOEFBb6pg41iWuH2gxYC9pd"}]}}],"created":1798611783,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":926,"total_tokens":947,"prompt_tokens_details":{"cached_tokens":462}},"id":"chatcmpl-j7q3D939PNWCFo5l7WZ4q5Av3m8ze68V","timings":{"cache_n":462,"prompt_n":464,"prompt_ms":133.452,"prompt_per_token_ms":0.2876120689655172,"prompt_per_second":3476.9055540568897,"predicted_n":21,"predicted_ms":252.624,"predicted_per_token_ms":12.029714285714286,"predicted_per_second":83.12749382481474}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5ne5gwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx765wx4c5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhqa6berggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgfklysvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkdjda2m7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3f3imtvd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"LN4f3ZgDtqLgfQUvly7ryEubYA85rFKh"}]}}],"created":1798611783,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":926,"total_tokens":944,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-KeNCnuYAJY3eNwZX190f51Vi3Aj7AvBs","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":7.339,"prompt_per_token_ms":7.339,"prompt_per_second":136.25834582368168,"predicted_n":18,"predicted_ms":240.953,"predicted_per_token_ms":13.386277777777778,"predicted_per_second":74.70336538661066}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5ne5gwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx765wx4c5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhqa6berggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgfklysvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkdjda2m7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3f3imtvd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611783,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"l6Y3FXmsVvE7P7BEGdK0Q9dI7l2eQbSs","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611784,"id":"chatcmpl-gDobfT8MR2yIWW0Vm9PapDOgGSJpBCpu","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":926,"total_tokens":947,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":7.985,"prompt_per_token_ms":7.985,"prompt_per_second":125.23481527864746,"predicted_n":21,"predicted_ms":263.963,"predicted_per_token_ms":12.569666666666668,"predicted_per_second":79.55660452411891}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5ne5gwqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb3ferl7iib6rx765wx4c5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrf5ga3zyqsawhdzhqa6berggrggrggrggrggrggrggrggrggrggrggrggrggrggrggbs2ji7bz4p37tgfklysvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpznax3362anbcgkdjda2m7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnc4xgwbyllqmt3f3imtvd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"MMz97GujZpYdukpUeGY3jVECvpz6Ibu2","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611784,"id":"chatcmpl-loFzDYe05W1B6b4Alc5GiDwYSBFfpkHh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":926,"total_tokens":944,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":3.119,"prompt_per_token_ms":3.119,"prompt_per_second":320.61558191728113,"predicted_n":18,"predicted_ms":302.645,"predicted_per_token_ms":16.81361111111111,"predicted_per_second":59.475623254968696}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renpgcd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7obo4kkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyba2b7rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg754ty6l2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6end2vziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnb2ljtydurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none"}}],"created":1798611783,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-ig7envLZBQ4EX5ypFbT8v8kKkn0C2iiK","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":130.056,"prompt_per_token_ms":0.2726540880503145,"prompt_per_second":3667.6508580918985,"predicted_n":15,"predicted_ms":198.239,"predicted_per_token_ms":13.215933333333334,"predicted_per_second":75.66624125424362}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renpgcd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7obo4kkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyba2b7rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg754ty6l2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6end2vziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnb2ljtydurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>analysis<|message|>"}}],"created":1798611783,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-gFId6rKWcoZzk89pnkkXUmABxhCHb8g3","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":15.073,"prompt_per_token_ms":15.073,"prompt_per_second":66.34379353811451,"predicted_n":5,"predicted_ms":37.031,"predicted_per_token_ms":7.4062,"predicted_per_second":135.02200858739974}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renpgcd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7obo4kkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyba2b7rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg754ty6l2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6end2vziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnb2ljtydurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611783,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611784,"id":"chatcmpl-LeOW9x6AuHH1GyX1Li4z7GSwJ4jyF81R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":15.066,"prompt_per_token_ms":15.066,"prompt_per_second":66.37461834594451,"predicted_n":15,"predicted_ms":189.979,"predicted_per_token_ms":12.665266666666668,"predicted_per_second":78.95609514735838}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renpgcd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7obo4kkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyba2b7rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg754ty6l2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6end2vziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnb2ljtydurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611784,"id":"chatcmpl-bWGwZ7t6AVQOU2MswlXURgv56GYZdKsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611784,"id":"chatcmpl-bWGwZ7t6AVQOU2MswlXURgv56GYZdKsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611784,"id":"chatcmpl-bWGwZ7t6AVQOU2MswlXURgv56GYZdKsd","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":13.697,"prompt_per_token_ms":13.697,"prompt_per_second":73.00868803387604,"predicted_n":5,"predicted_ms":32.891,"predicted_per_token_ms":6.5782,"predicted_per_second":152.0172691617768}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlnpgcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h62kp77ybo4krfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizltrk7yya2b7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62nl2u7g4ty6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwckziz6end2vhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7hdurbsljty53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now"}}],"created":1798611784,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-tmKIUWxrt4iHmmXtLIWONRGGfmMoLyI2","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":134.726,"prompt_per_token_ms":0.28244444444444444,"prompt_per_second":3540.519276160504,"predicted_n":17,"predicted_ms":308.562,"predicted_per_token_ms":18.15070588235294,"predicted_per_second":55.094276028804586}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlnpgcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h62kp77ybo4krfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizltrk7yya2b7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62nl2u7g4ty6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwckziz6end2vhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7hdurbsljty53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611784,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-8lK4b6YqRA2mwrRv6OFdNaTtjJvzR8GC","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.704,"prompt_per_token_ms":2.704,"prompt_per_second":369.82248520710056,"predicted_n":15,"predicted_ms":86.061,"predicted_per_token_ms":5.7374,"predicted_per_second":174.29497681876805}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlnpgcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h62kp77ybo4krfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizltrk7yya2b7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62nl2u7g4ty6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwckziz6end2vhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7hdurbsljty53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611785,"id":"chatcmpl-F7Uv1MhmT3WwRJ2L6b8nQT7UdcIVF5JF","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":14.266,"prompt_per_token_ms":14.266,"prompt_per_second":70.09673349221926,"predicted_n":17,"predicted_ms":194.517,"predicted_per_token_ms":11.442176470588235,"predicted_per_second":87.39596025026091}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlnpgcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ob6h62kp77ybo4krfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybaizltrk7yya2b7ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr754p62nl2u7g4ty6pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enuwckziz6end2vhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2lui7hdurbsljty53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611785,"id":"chatcmpl-Q87y4JH2qRlQJDo7YNUe5XfN0GdGm2Mc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":715,"total_tokens":730,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.231,"prompt_per_token_ms":12.231,"prompt_per_second":81.7594636579184,"predicted_n":15,"predicted_ms":211.305,"predicted_per_token_ms":14.087,"predicted_per_second":70.98743522396535}}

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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|"}}],"created":1798611784,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":715,"total_tokens":716,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-K6XVU2iu3lth0oflzQKZ8ZnFSiAsnwNb","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":152.106,"prompt_per_token_ms":0.3188805031446541,"prompt_per_second":3135.97096761469,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|"}}],"created":1798611793,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":715,"total_tokens":716,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-cTXoBHvslxc8rrDYHwUgpdhVfty9M0mD","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":6.268,"prompt_per_token_ms":6.268,"prompt_per_second":159.54052329291642,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "renu6xkd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ob6h62kp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrybaizltrk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg754p62nl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enuwckziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hb2lui7hdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611784,"id":"chatcmpl-kybfxMOpwjOPEmC22JtmNMfDhlA2L5BN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.968,"prompt_per_token_ms":8.968,"prompt_per_second":111.50758251561106,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611784,"id":"chatcmpl-kybfxMOpwjOPEmC22JtmNMfDhlA2L5BN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611784,"id":"chatcmpl-kybfxMOpwjOPEmC22JtmNMfDhlA2L5BN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":715,"total_tokens":716,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.968,"prompt_per_token_ms":8.968,"prompt_per_second":111.50758251561106,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ren5kebhd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7obfrncxkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybau3h55rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7545jcprl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6eni32zpziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2l5g2cmdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act"}}],"created":1798611785,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-ooJU3XLmtOUR6KPIdoJNN9Mit4SHM04U","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":150.565,"prompt_per_token_ms":0.3156498951781971,"prompt_per_second":3168.066947829841,"predicted_n":17,"predicted_ms":195.841,"predicted_per_token_ms":11.520058823529412,"predicted_per_second":86.80511231049678}}'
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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "ren5kebhd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7obfrncxkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybau3h55rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7545jcprl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6eni32zpziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2l5g2cmdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798611785,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-P8Svf3FgosYeXKxE6phM5Lr61Nnsve8A","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.158,"prompt_per_token_ms":3.158,"prompt_per_second":316.65611146295123,"predicted_n":6,"predicted_ms":53.961,"predicted_per_token_ms":8.9935,"predicted_per_second":111.19141602268304}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ren5kebhd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7obfrncxkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybau3h55rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7545jcprl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6eni32zpziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2l5g2cmdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611785,"id":"chatcmpl-DMhsX2yg783CO1y923Wj9DtVPIojgq0o","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":715,"total_tokens":732,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":14.886,"prompt_per_token_ms":14.886,"prompt_per_second":67.17721348918447,"predicted_n":17,"predicted_ms":260.266,"predicted_per_token_ms":15.309764705882355,"predicted_per_second":65.31779026073325}}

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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "ren5kebhd52rlntkjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7obfrncxkp77ybnprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcybau3h55rk7yyad6ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7545jcprl2u7g47cpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6eni32zpziz6enf7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3b2l5g2cmdurbslmo53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611785,"id":"chatcmpl-oWf99DpCUojUO8EgJ2mlD1FALSBOx2Hh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611785,"id":"chatcmpl-oWf99DpCUojUO8EgJ2mlD1FALSBOx2Hh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611785,"id":"chatcmpl-oWf99DpCUojUO8EgJ2mlD1FALSBOx2Hh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611785,"id":"chatcmpl-oWf99DpCUojUO8EgJ2mlD1FALSBOx2Hh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611785,"id":"chatcmpl-oWf99DpCUojUO8EgJ2mlD1FALSBOx2Hh","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":16.02,"prompt_per_token_ms":16.02,"prompt_per_second":62.421972534332085,"predicted_n":6,"predicted_ms":82.248,"predicted_per_token_ms":13.708,"predicted_per_second":72.95010213014298}}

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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""},"id":"QeVWxQv0svIqdGC9nLmiL44wg1Vyr8Io"}]}}],"created":1798611785,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":926,"total_tokens":945,"prompt_tokens_details":{"cached_tokens":925}},"id":"chatcmpl-X8Y7fDY4J71xXFXTzCjWDgfsOhyhXjBw","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":21.964,"prompt_per_token_ms":21.964,"prompt_per_second":45.52904753232563,"predicted_n":19,"predicted_ms":242.018,"predicted_per_token_ms":12.737789473684211,"predicted_per_second":78.50655736350188}}'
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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "fz4kcr2lnk6cr5newdqjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc3ferl7iib6rx765wcl5rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfc5ga3zyqsawhdzhqaeqrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrbs2ji7bz4p37tgfkstvpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbnax3362anbcgkdjdmg7hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3c4xgwbyllqmt3f3ivjd53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"AwxLDvDg0P7JfpiEn85dj61lE8xsRlUD","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":925,"prompt_n":1,"prompt_ms":21.451,"prompt_per_token_ms":21.451,"prompt_per_second":46.61787329262039,"predicted_n":19,"predicted_ms":195.156,"predicted_per_token_ms":10.271368421052632,"predicted_per_second":97.35801102707576}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611786,"id":"chatcmpl-Mw9ouQIuicoIotk3qHRYHcfLdWRo5XYY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":926,"total_tokens":945,"prompt_tokens_details":{"cached_tokens":925}},"timings":{"cache_n":925,"prompt_n":1,"prompt_ms":21.451,"prompt_per_token_ms":21.451,"prompt_per_second":46.61787329262039,"predicted_n":19,"predicted_ms":195.156,"predicted_per_token_ms":10.271368421052632,"predicted_per_second":97.35801102707576}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7cljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybxpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyao6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42dxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enljghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsln4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611786,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-CPtSTLGODDMvkWIZwsbHI6dO4XnbVVTE","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":146.31,"prompt_per_token_ms":0.3067295597484277,"prompt_per_second":3260.2009432027885,"predicted_n":7,"predicted_ms":94.116,"predicted_per_token_ms":13.445142857142857,"predicted_per_second":74.37630158527774}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7cljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybxpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyao6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42dxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enljghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsln4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|><"}}],"created":1798611786,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-568EnXn1KqNWF9q1uolXilq2aRpY7PLt","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":13.968,"prompt_per_token_ms":13.968,"prompt_per_second":71.5922107674685,"predicted_n":5,"predicted_ms":56.948,"predicted_per_token_ms":11.3896,"predicted_per_second":87.79939594015593}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnqcljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybwpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya26iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4vdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enzjghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslk4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"AEND more"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":238}},"id":"chatcmpl-aHFob79ZDLWE1NqPLkWyNWLiLEUEaKyL","timings":{"cache_n":238,"prompt_n":477,"prompt_ms":240.687,"prompt_per_token_ms":0.5045849056603774,"prompt_per_second":1981.8270201548069,"predicted_n":7,"predicted_ms":92.87,"predicted_per_token_ms":13.267142857142858,"predicted_per_second":75.37417895983631}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnqcljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybwpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya26iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4vdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enzjghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslk4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"A"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-gvwtQKbAJiFHztXfkRg2KuQtZ664XzLA","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":19.02,"prompt_per_token_ms":19.02,"prompt_per_second":52.576235541535226,"predicted_n":5,"predicted_ms":58.502,"predicted_per_token_ms":11.7004,"predicted_per_second":85.46716351577723}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7gkdljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxltomrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaof2viggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42kqtxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl7otghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnug7r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":715,"total_tokens":724,"prompt_tokens_details":{"cached_tokens":239}},"id":"chatcmpl-3qVR3N2EH6UFYiPMYBAyxfNE8GRv6c2u","timings":{"cache_n":239,"prompt_n":476,"prompt_ms":240.88,"prompt_per_token_ms":0.5060504201680672,"prompt_per_second":1976.0876785121222,"predicted_n":9,"predicted_ms":108.487,"predicted_per_token_ms":12.05411111111111,"predicted_per_second":82.95924857356181}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7gkdljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxltomrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaof2viggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42kqtxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl7otghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnug7r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|><"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-hkqaK8o3OkMkVYl4cLrH7BK3ta794hNR","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":3.641,"prompt_per_token_ms":3.641,"prompt_per_second":274.64982147761606,"predicted_n":7,"predicted_ms":80.038,"predicted_per_token_ms":11.434,"predicted_per_second":87.45845723281442}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7zljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybx7mrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaotiggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42gxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enlgghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslnkr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<BCA more"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":239}},"id":"chatcmpl-Uab6XThuEZfCBWgSebWdRByX7TtCl1v0","timings":{"cache_n":239,"prompt_n":476,"prompt_ms":124.707,"prompt_per_token_ms":0.2619894957983193,"prompt_per_second":3816.946923588893,"predicted_n":7,"predicted_ms":71.38,"predicted_per_token_ms":10.197142857142856,"predicted_per_second":98.06668534603531}}'
- stopcheck:
    cells: [tag-start-then-stop whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7zljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybx7mrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaotiggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42gxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enlgghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslnkr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|channel|>final<|message|><"}}],"created":1798611792,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-ewu7wJfu6OI0TAsTEDoAq10nAtX8S2ZN","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":4.972,"prompt_per_token_ms":4.972,"prompt_per_second":201.12630732099757,"predicted_n":5,"predicted_ms":32.775,"predicted_per_token_ms":6.555,"predicted_per_second":152.55530129672007}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7cljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybxpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyao6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42dxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enljghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsln4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611786,"id":"chatcmpl-NajONxfzrWkoVLUBmrNMyzMQKkrFEjci","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<END"}}],"created":1798611786,"id":"chatcmpl-NajONxfzrWkoVLUBmrNMyzMQKkrFEjci","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611786,"id":"chatcmpl-NajONxfzrWkoVLUBmrNMyzMQKkrFEjci","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611786,"id":"chatcmpl-NajONxfzrWkoVLUBmrNMyzMQKkrFEjci","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611786,"id":"chatcmpl-NajONxfzrWkoVLUBmrNMyzMQKkrFEjci","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":18.682,"prompt_per_token_ms":18.682,"prompt_per_second":53.52745958676802,"predicted_n":7,"predicted_ms":77.511,"predicted_per_token_ms":11.072999999999999,"predicted_per_second":90.30976248532467}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7cljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybxpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyao6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42dxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enljghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbsln4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611786,"id":"chatcmpl-tof0Wn35VNdPrgqBqGypAgPL0lZ6UFDL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611786,"id":"chatcmpl-tof0Wn35VNdPrgqBqGypAgPL0lZ6UFDL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611786,"id":"chatcmpl-tof0Wn35VNdPrgqBqGypAgPL0lZ6UFDL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.624,"prompt_per_token_ms":8.624,"prompt_per_second":115.95547309833023,"predicted_n":5,"predicted_ms":60.372,"predicted_per_token_ms":12.0744,"predicted_per_second":82.81985026171073}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 tag-start]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnqcljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybwpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya26iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4vdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enzjghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslk4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-jeMut4U5aMz8JSgGGKwiFEXaAg6nsPLU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":13.013,"prompt_per_token_ms":13.013,"prompt_per_second":76.84623069238454,"predicted_n":7,"predicted_ms":60.72,"predicted_per_token_ms":8.674285714285714,"predicted_per_second":115.28326745718051}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 tag-start]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnqcljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybwpmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryya26iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4vdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enzjghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslk4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-eVw5POrrIJzhoDJgqSczQlGGxmzxs69Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611792,"id":"chatcmpl-eVw5POrrIJzhoDJgqSczQlGGxmzxs69Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-eVw5POrrIJzhoDJgqSczQlGGxmzxs69Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-eVw5POrrIJzhoDJgqSczQlGGxmzxs69Z","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.439,"prompt_per_token_ms":2.439,"prompt_per_second":410.0041000410004,"predicted_n":5,"predicted_ms":41.095,"predicted_per_token_ms":8.219,"predicted_per_second":121.66930283489476}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7gkdljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxltomrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaof2viggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42kqtxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl7otghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnug7r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<E"}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-koFUnHQfxkUW8wJpu0JzJ1qpvZMm4ruN","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":715,"total_tokens":724,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":6.395,"prompt_per_token_ms":6.395,"prompt_per_second":156.3721657544957,"predicted_n":9,"predicted_ms":78.584,"predicted_per_token_ms":8.731555555555556,"predicted_per_second":114.5271302046218}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7gkdljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxltomrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaof2viggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42kqtxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl7otghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnug7r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-nzM0mgTZJaocLOyeh3aUI51x6VmVJOoO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-nzM0mgTZJaocLOyeh3aUI51x6VmVJOoO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-nzM0mgTZJaocLOyeh3aUI51x6VmVJOoO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.49,"prompt_per_token_ms":8.49,"prompt_per_second":117.78563015312132,"predicted_n":7,"predicted_ms":50.818,"predicted_per_token_ms":7.259714285714286,"predicted_per_second":137.7464677870046}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7zljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybx7mrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaotiggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42gxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enlgghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslnkr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-TER5eag7FxWeUBrSsx4z2UdkhAinwtRz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<BCA"}}],"created":1798611792,"id":"chatcmpl-TER5eag7FxWeUBrSsx4z2UdkhAinwtRz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611792,"id":"chatcmpl-TER5eag7FxWeUBrSsx4z2UdkhAinwtRz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-TER5eag7FxWeUBrSsx4z2UdkhAinwtRz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-TER5eag7FxWeUBrSsx4z2UdkhAinwtRz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":14.155,"prompt_per_token_ms":14.155,"prompt_per_second":70.64641469445426,"predicted_n":7,"predicted_ms":60.652,"predicted_per_token_ms":8.66457142857143,"predicted_per_second":115.4125173118776}}

        data: [DONE]

- stopcheck:
    cells: [tag-start-then-stop stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7zljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybx7mrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaotiggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g42gxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enlgghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslnkr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611792,"id":"chatcmpl-ehquFN5WO4rFEMjI7sbmq6IZckihwLI7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611792,"id":"chatcmpl-ehquFN5WO4rFEMjI7sbmq6IZckihwLI7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611792,"id":"chatcmpl-ehquFN5WO4rFEMjI7sbmq6IZckihwLI7","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.467,"prompt_per_token_ms":2.467,"prompt_per_second":405.35062829347385,"predicted_n":5,"predicted_ms":46.246,"predicted_per_token_ms":9.2492,"predicted_per_second":108.1174588072482}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmhncljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittspmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbc6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6etdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwq3jghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4r4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798611786,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":240}},"id":"chatcmpl-hKJmpAHDGnxvG1JtiOSDdzvSUAsOCmty","timings":{"cache_n":240,"prompt_n":475,"prompt_ms":141.883,"prompt_per_token_ms":0.298701052631579,"prompt_per_second":3347.828844893327,"predicted_n":10,"predicted_ms":111.248,"predicted_per_token_ms":11.1248,"predicted_per_second":89.88925643607075}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmhncljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittspmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbc6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6etdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwq3jghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4r4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798611786,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-9sgH9A5kgurjq1xS0YGfdg2tiN1NaaBR","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.423,"prompt_per_token_ms":2.423,"prompt_per_second":412.71151465125877,"predicted_n":8,"predicted_ms":87.236,"predicted_per_token_ms":10.9045,"predicted_per_second":91.70525929662065}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmhncljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittspmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbc6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6etdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwq3jghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4r4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611786,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-oi4fAhBS3k6BRdPy1UivuunLTZuGVPbj","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":715,"total_tokens":725,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.56,"prompt_per_token_ms":2.56,"prompt_per_second":390.625,"predicted_n":10,"predicted_ms":246.061,"predicted_per_token_ms":24.6061,"predicted_per_second":40.64032902410378}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmhncljbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittspmrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbc6iggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6etdxpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwq3jghn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4r4r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-qZdi35JQuSP4n0mqFVavkcgSiNkXpqAl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":715,"total_tokens":723,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":8.686,"prompt_per_token_ms":8.686,"prompt_per_second":115.12779184895234,"predicted_n":8,"predicted_ms":74.612,"predicted_per_token_ms":9.3265,"predicted_per_second":107.22135849461213}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7njbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxsrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaocggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42tpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":239}},"id":"chatcmpl-DgAo0oSrXbenF1hVISnw0seEQCeUBtDE","timings":{"cache_n":239,"prompt_n":476,"prompt_ms":158.652,"prompt_per_token_ms":0.33330252100840335,"prompt_per_second":3000.2773365605226,"predicted_n":6,"predicted_ms":61.733,"predicted_per_token_ms":10.288833333333333,"predicted_per_second":97.1927494208932}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln7njbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxsrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaocggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42tpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-07UhJxBXJyAluIcV6DvbYw2mYHp7A8jV","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.368,"prompt_per_token_ms":2.368,"prompt_per_second":422.2972972972973,"predicted_n":6,"predicted_ms":31.493,"predicted_per_token_ms":5.248833333333333,"predicted_per_second":190.51852792684087}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7njbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxsrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaocggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42tpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-4bj43KdIOtkuPIoWShe5GXHkdoSRPKdS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611787,"id":"chatcmpl-4bj43KdIOtkuPIoWShe5GXHkdoSRPKdS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-4bj43KdIOtkuPIoWShe5GXHkdoSRPKdS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-4bj43KdIOtkuPIoWShe5GXHkdoSRPKdS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.66,"prompt_per_token_ms":12.66,"prompt_per_second":78.98894154818325,"predicted_n":6,"predicted_ms":222.405,"predicted_per_token_ms":37.0675,"predicted_per_second":26.977810750657582}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln7njbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjb7ybxsrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfyyaocggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrgg7g42tpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpz6enl3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hnbslnr53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-vLSLyeCx5wh3zdfXQLPzkyg3WfL2kSCC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611787,"id":"chatcmpl-vLSLyeCx5wh3zdfXQLPzkyg3WfL2kSCC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-vLSLyeCx5wh3zdfXQLPzkyg3WfL2kSCC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-vLSLyeCx5wh3zdfXQLPzkyg3WfL2kSCC","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":715,"total_tokens":721,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":18.374,"prompt_per_token_ms":18.374,"prompt_per_second":54.42473059758355,"predicted_n":6,"predicted_ms":50.891,"predicted_per_token_ms":8.481833333333332,"predicted_per_second":117.89903912283117}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmhjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6epzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff453r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b "}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":241}},"id":"chatcmpl-zuy8ohW0n0r0vca6SErwSO7p18yqaRZR","timings":{"cache_n":241,"prompt_n":474,"prompt_ms":180.214,"prompt_per_token_ms":0.3801983122362869,"prompt_per_second":2630.2063102755615,"predicted_n":7,"predicted_ms":58.205,"predicted_per_token_ms":8.315,"predicted_per_second":120.26458208057727}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmhjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6epzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff453r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b "}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-lnVi33NmvMqATuUOX3Bui1YHvTPstE4r","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":7.57,"prompt_per_token_ms":7.57,"prompt_per_second":132.1003963011889,"predicted_n":7,"predicted_ms":26.24,"predicted_per_token_ms":3.748571428571428,"predicted_per_second":266.7682926829268}}'
- stopcheck:
    cells: [text-tag-start-then-end whole 0 tag-start]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmijbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybit6rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6qpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslffj53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b C"}}],"created":1798611791,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":240}},"id":"chatcmpl-GoS8L92UirBYdnst5EKTtMC8VuReeEd4","timings":{"cache_n":240,"prompt_n":475,"prompt_ms":154.201,"prompt_per_token_ms":0.3246336842105263,"prompt_per_second":3080.3950687738734,"predicted_n":7,"predicted_ms":156.507,"predicted_per_token_ms":22.35814285714286,"predicted_per_second":44.726433961420256}}'
- stopcheck:
    cells: [text-tag-start-then-end whole 0 tag-start]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmijbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybit6rfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6qpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslffj53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b C"}}],"created":1798611791,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-x0BT0aGybjgirDO72hIJ2TyEns0EuRih","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":17.866,"prompt_per_token_ms":17.866,"prompt_per_second":55.97223777006605,"predicted_n":7,"predicted_ms":145.487,"predicted_per_token_ms":20.78385714285714,"predicted_per_second":48.11426450473238}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmhjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6epzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff453r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-dNiRyWjseQrQcE5yDXMFFk4OFQeu8mlm","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":5.046,"prompt_per_token_ms":5.046,"prompt_per_second":198.17677368212443,"predicted_n":7,"predicted_ms":44.463,"predicted_per_token_ms":6.351857142857143,"predicted_per_second":157.43427119177744}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmhjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6epzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff453r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-hNRX0WEEG3yjD3GqOOzvIJcIITUefvEM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":7.275,"prompt_per_token_ms":7.275,"prompt_per_second":137.4570446735395,"predicted_n":7,"predicted_ms":40.47,"predicted_per_token_ms":5.781428571428571,"predicted_per_second":172.9676303434643}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln72hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybxkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaof47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42fu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslnvcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":239}},"id":"chatcmpl-DJU2JAIqQ2NvqfRg20fahJLWEUPK186I","timings":{"cache_n":239,"prompt_n":476,"prompt_ms":118.966,"prompt_per_token_ms":0.24992857142857142,"prompt_per_second":4001.143183766791,"predicted_n":5,"predicted_ms":34.711,"predicted_per_token_ms":6.9422,"predicted_per_second":144.0465558468497}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rln72hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybxkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaof47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42fu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslnvcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-hbHEYunGADfvRfcEX8Ky5FWeBBuwLzvX","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.537,"prompt_per_token_ms":2.537,"prompt_per_second":394.1663381947182,"predicted_n":5,"predicted_ms":41.874,"predicted_per_token_ms":8.3748,"predicted_per_second":119.40583655729091}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln72hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybxkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaof47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42fu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslnvcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-YUpyX8H9t9IWNjuoLm4hZcPB6D69sboS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611787,"id":"chatcmpl-YUpyX8H9t9IWNjuoLm4hZcPB6D69sboS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-YUpyX8H9t9IWNjuoLm4hZcPB6D69sboS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-YUpyX8H9t9IWNjuoLm4hZcPB6D69sboS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.283,"prompt_per_token_ms":2.283,"prompt_per_second":438.02014892685065,"predicted_n":5,"predicted_ms":18.431,"predicted_per_token_ms":3.6862000000000004,"predicted_per_second":271.2820791058542}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rln72hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbc7ybxkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcyyaof47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggr7g42fu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzb6enlddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3bslnvcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53raaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611787,"id":"chatcmpl-wTsF2GJX5TDGo072B5RcQCkosYU7CtIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611787,"id":"chatcmpl-wTsF2GJX5TDGo072B5RcQCkosYU7CtIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611787,"id":"chatcmpl-wTsF2GJX5TDGo072B5RcQCkosYU7CtIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611787,"id":"chatcmpl-wTsF2GJX5TDGo072B5RcQCkosYU7CtIa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":715,"total_tokens":720,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":12.021,"prompt_per_token_ms":12.021,"prompt_per_second":83.18775476249895,"predicted_n":5,"predicted_ms":24.882,"predicted_per_token_ms":4.9764,"predicted_per_second":200.94847681054577}}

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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmh2hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbf47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6efu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4vcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611787,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":241}},"id":"chatcmpl-zEIFqLgC44BIFbNBsy8mhjRctjNou6Hc","timings":{"cache_n":241,"prompt_n":474,"prompt_ms":99.381,"prompt_per_token_ms":0.20966455696202532,"prompt_per_second":4769.523349533613,"predicted_n":7,"predicted_ms":41.689,"predicted_per_token_ms":5.955571428571429,"predicted_per_second":167.91000023987144}}'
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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rlnsmh2hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbf47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6efu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4vcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611788,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"id":"chatcmpl-9n8kzkNVaJPLRzFZAMY5Ll0FFt9ciUm4","timings":{"cache_n":714,"prompt_n":1,"prompt_ms":130.895,"prompt_per_token_ms":130.895,"prompt_per_second":7.639711218915925,"predicted_n":7,"predicted_ms":36.612,"predicted_per_token_ms":5.230285714285714,"predicted_per_second":191.19414399650387}}'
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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmh2hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbf47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6efu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4vcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611788,"id":"chatcmpl-mveFrO2RUVoQBTj1Z5e4buAzz8M0A4kO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":4.04,"prompt_per_token_ms":4.04,"prompt_per_second":247.5247524752475,"predicted_n":7,"predicted_ms":60.002,"predicted_per_token_ms":8.571714285714286,"predicted_per_second":116.66277790740308}}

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
    body: '{"model": "scripted", "max_tokens": 7, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rlnsmh2hbjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcjbcj7ybittkmprfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcrfcryyaacbf47ggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrggrg7g4p6efu3pzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbpzbp6enjwqddlhn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hn3hbslff4vcu53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r53r5aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611788,"id":"chatcmpl-40Tw52L369W4lwJp8G98eZhN74ejmU5R","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":715,"total_tokens":722,"prompt_tokens_details":{"cached_tokens":714}},"timings":{"cache_n":714,"prompt_n":1,"prompt_ms":2.379,"prompt_per_token_ms":2.379,"prompt_per_second":420.3446826397646,"predicted_n":7,"predicted_ms":77.808,"predicted_per_token_ms":11.115428571428572,"predicted_per_second":89.96504215504832}}

        data: [DONE]

...
