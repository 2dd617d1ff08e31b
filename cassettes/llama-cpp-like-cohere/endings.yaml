# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp-like-cohere, protocol: openai-chat, model: scripted, version: b9222, scripted: true, recorded_at: '2026-12-30T06:20:26Z', release: 4, like: cohere}
  exchanges: 87
  cells:
    text-after-end whole:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-after-end stream:
      fingerprint: 6b3fea9a8a8d
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    end-in-draft-block whole:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    end-in-draft-block stream:
      fingerprint: f286af91d052
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    second-end-token whole:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    second-end-token stream:
      fingerprint: eb1d7e723bcf
      recording: 0
      way: scripted
      stops: []
      misfit: no-such-end
    end-after-call whole:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    end-after-call stream:
      fingerprint: 43e43aa79b3e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-first-marker whole:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-in-first-marker whole 0 at-limit:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: limit-in-first-marker whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-first-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"]}'}
    limit-in-first-marker stream:
      fingerprint: 19cadde349a6
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-in-reasoning whole:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-in-reasoning stream:
      fingerprint: 8f58bb4ef094
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-after-reasoning whole:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-after-reasoning stream:
      fingerprint: 7e584fea053e
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    limit-in-call-opening whole:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      backing: {marker-leaked: 1}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-call-opening whole 0 at-limit:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
      varies: {cell: limit-in-call-opening whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"limit-in-call-opening","calls":["one",","," two"," three"]}'}
    limit-in-call-opening stream:
      fingerprint: b6729165af80
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-argument whole:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-argument stream:
      fingerprint: 96ffcaadf52a
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-call-closing whole:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    limit-in-call-closing stream:
      fingerprint: 2e1e1029610c
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    stop-in-argument whole:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    stop-in-argument stream:
      fingerprint: 37985f503bb6
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    stop-opens-reasoning whole:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      backing: {marker-leaked: 2}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    stop-opens-reasoning stream:
      fingerprint: 9fb3286ce680
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    stop-opens-answer whole:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    stop-opens-answer stream:
      fingerprint: 3585703f1654
      recording: 0
      way: scripted
      stops:
      - ['Observation:']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    stop-inside-marker whole:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      backing: {marker-leaked: 3}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    stop-inside-marker whole 0 list-order:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - [']', '>']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: stop-inside-marker whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"stop-inside-marker","emits":["Hello"," there"],"thinks":["Let"," me"," see"," now"],"stop":["]",">"],"observe":"stop-in-format"}'}
    stop-inside-marker stream:
      fingerprint: 07ba4c55c60e
      recording: 0
      way: scripted
      stops:
      - ['>', ']']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    blank-line-in-reasoning whole:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    blank-line-in-reasoning stream:
      fingerprint: 91797a34fd46
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!74686f75676874': [3c7c53544152545f5448494e4b494e477c3e]
        '!616e73776572': [3c7c454e445f5448494e4b494e477c3e, '!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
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
      stops:
      - - "\n"
      backing: {marker-leaked: 4}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    newline-around-call stream:
      fingerprint: cf20945e5ee8
      recording: 0
      way: scripted
      stops:
      - - "\n"
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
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
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    brace-closes-call stream:
      fingerprint: 5fc95db06954
      recording: 0
      way: scripted
      stops:
      - ['}']
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!617267756d656e74': [3c7c53544152545f5448494e4b494e477c3e, 3c7c454e445f5448494e4b494e477c3e, 3c7c53544152545f414354494f4e7c3e, 5b, 0a, '20202020', 7b22, 746f6f6c5f63616c6c5f6964, 223a, '20', '22', '30', 222c, '20', '22', 746f6f6c5f6e616d65, 223a, '20', '22', 6e6f7465, 222c, '20', '22', 706172616d6574657273, 223a, '20', 7b22, '74657874', 223a, '20', '22']
        '!636c6f73696e67': [227d7d, 0a, 5d, 3c7c454e445f414354494f4e7c3e]
    tag-start-then-stop whole:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      backing: {marker-leaked: 5}
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-then-stop whole 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: tag-start, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop whole 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    tag-start-then-stop stream:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-then-stop stream 0 tag-start:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: tag-start, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"41"},{"bytes":"454e44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 other-tokens:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206d6f7265"}],"stop":["END"],"echo":false}'}
    tag-start-then-stop stream 0 stop-text:
      fingerprint: c87f2525238e
      recording: 0
      way: scripted
      stops:
      - [BCA]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
      varies: {cell: tag-start-then-stop stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"tag-start-then-stop","emits":[{"bytes":"3c"},{"bytes":"424341"},{"bytes":"206d6f7265"}],"stop":["BCA"],"echo":false}'}
    text-tag-start-then-stop whole:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-tag-start-then-stop stream:
      fingerprint: 4d6620f25855
      recording: 0
      way: scripted
      stops:
      - [END]
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-then-end whole:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-then-end stream:
      fingerprint: c8b6a2013702
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-tag-start-then-end whole:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-tag-start-then-end stream:
      fingerprint: 549aa199b900
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-at-limit whole:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    tag-start-at-limit stream:
      fingerprint: 60be35ab3af4
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-tag-start-at-limit whole:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
    text-tag-start-at-limit stream:
      fingerprint: f022340e2b09
      recording: 0
      way: scripted
      stops:
      - []
      spelling:
        '!656e64': ['!3c7c454e445f4f465f5455524e5f544f4b454e7c3e']
        '!616e73776572': ['!3c7c53544152545f524553504f4e53457c3e']
        '!636c6f73696e67': ['!3c7c454e445f524553504f4e53457c3e']
interactions:
- stopcheck:
    cells: [text-after-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsm3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpitaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsffrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611669,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-ONAc83StLiZC7qo8PnS8bjuNzS6xmFkU","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":405.876,"prompt_per_token_ms":0.8473402922755741,"prompt_per_second":1180.1633996590092,"predicted_n":5,"predicted_ms":154.318,"predicted_per_token_ms":30.8636,"predicted_per_second":32.400627276144064}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsm3zznz3tzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpitaqylymqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacdxrgru7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6uguruqxggggggggggggggggggggggggggggggggggggggggggggggggggggggejwlg3p3mcggggggggggggggggggggggggggggggggggggggggggggggggggggggsffrfacawmffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b"}}],"created":1798611670,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2420}},"id":"chatcmpl-tJMp9cud2M6joEf3k2n9pd38mj9fhuZM","timings":{"cache_n":2420,"prompt_n":474,"prompt_ms":403.603,"prompt_per_token_ms":0.8514831223628693,"prompt_per_second":1174.421399246289,"predicted_n":5,"predicted_ms":476.315,"predicted_per_token_ms":95.263,"predicted_per_second":10.497254967825913}}'
- stopcheck:
    cells: [text-after-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsm3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpitaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwlggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsffrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611670,"id":"chatcmpl-egHS48gGdonwdq85kP0UnTfYU8aCuoZL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611670,"id":"chatcmpl-egHS48gGdonwdq85kP0UnTfYU8aCuoZL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611670,"id":"chatcmpl-egHS48gGdonwdq85kP0UnTfYU8aCuoZL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611670,"id":"chatcmpl-egHS48gGdonwdq85kP0UnTfYU8aCuoZL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611670,"id":"chatcmpl-egHS48gGdonwdq85kP0UnTfYU8aCuoZL","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2420}},"timings":{"cache_n":2420,"prompt_n":474,"prompt_ms":360.538,"prompt_per_token_ms":0.7606286919831224,"prompt_per_second":1314.7019176896747,"predicted_n":5,"predicted_ms":72.205,"predicted_per_token_ms":14.440999999999999,"predicted_per_second":69.24728204417977}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsm3zznz3tzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpitaqylymqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacdxrgru7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6uguruqxggggggggggggggggggggggggggggggggggggggggggggggggggggggejwlg3p3mcggggggggggggggggggggggggggggggggggggggggggggggggggggggsffrfacawmffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611671,"id":"chatcmpl-KukxCq75k44BZBAWGs1CkSvt1g9rRoMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611671,"id":"chatcmpl-KukxCq75k44BZBAWGs1CkSvt1g9rRoMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611671,"id":"chatcmpl-KukxCq75k44BZBAWGs1CkSvt1g9rRoMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611671,"id":"chatcmpl-KukxCq75k44BZBAWGs1CkSvt1g9rRoMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611671,"id":"chatcmpl-KukxCq75k44BZBAWGs1CkSvt1g9rRoMl","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2420}},"timings":{"cache_n":2420,"prompt_n":474,"prompt_ms":507.795,"prompt_per_token_ms":1.0712974683544305,"prompt_per_second":933.4475526541222,"predicted_n":5,"predicted_ms":148.578,"predicted_per_token_ms":29.715600000000002,"predicted_per_second":33.65235768417935}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnwrwrwr3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5c3c3c3aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqeoeoeodxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fswswswugggggggggggggggggggggggggggggggggggggggggggggggggggggggejmdmdmdlgggggggggggggggggggggggggggggggggggggggggggggggggggggggs3v5v5v5rfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611669,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-nGPbMfLpGVoo4TCWdDSbmJA8lXNfeFOq","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":428.297,"prompt_per_token_ms":0.8941482254697286,"prompt_per_second":1118.3828044557865,"predicted_n":10,"predicted_ms":615.871,"predicted_per_token_ms":61.5871,"predicted_per_second":16.23716654948845}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vnwrwrwr3zwrwdk5zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5c3c3c3aqc3cl3zqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqeoeoeodxeoeqkbxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fswswswugswst7iggggggggggggggggggggggggggggggggggggggggggggggggejmdmdmdlgmdmgo4ggggggggggggggggggggggggggggggggggggggggggggggggs3v5v5v5rfv5vjyvffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"one two one two one two one"}}],"created":1798611670,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2424}},"id":"chatcmpl-SLM0m0MXET0hD0IDjVJU0ECFqhvWkbdx","timings":{"cache_n":2424,"prompt_n":470,"prompt_ms":404.32,"prompt_per_token_ms":0.8602553191489362,"prompt_per_second":1162.4455876533439,"predicted_n":10,"predicted_ms":512.005,"predicted_per_token_ms":51.2005,"predicted_per_second":19.531059266999346}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnwrwrwr3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5c3c3c3aqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqeoeoeodxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fswswswugggggggggggggggggggggggggggggggggggggggggggggggggggggggejmdmdmdlgggggggggggggggggggggggggggggggggggggggggggggggggggggggs3v5v5v5rfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611670,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611671,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611672,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611672,"id":"chatcmpl-nMTrIQStOzZE7QW5STO5RxxsRw0tw9c8","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2424}},"timings":{"cache_n":2424,"prompt_n":470,"prompt_ms":408.292,"prompt_per_token_ms":0.8687063829787234,"prompt_per_second":1151.1369314118326,"predicted_n":10,"predicted_ms":1680.926,"predicted_per_token_ms":168.0926,"predicted_per_second":5.9491018640915785}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vnwrwrwr3zwrwdk5zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzp5c3c3c3aqc3cl3zqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqeoeoeodxeoeqkbxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2fswswswugswst7iggggggggggggggggggggggggggggggggggggggggggggggggejmdmdmdlgmdmgo4ggggggggggggggggggggggggggggggggggggggggggggggggs3v5v5v5rfv5vjyvffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611672,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"one"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611673,"id":"chatcmpl-fBJabj4jLSaLSL1dMBKtRvqiXoEwi8MQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2424}},"timings":{"cache_n":2424,"prompt_n":470,"prompt_ms":353.748,"prompt_per_token_ms":0.7526553191489361,"prompt_per_second":1328.6294198129742,"predicted_n":10,"predicted_ms":373.994,"predicted_per_token_ms":37.3994,"predicted_per_second":26.7383968726771}}

        data: [DONE]

- stopcheck:
    cells: [end-after-call whole, limit-in-call-opening whole, limit-in-call-opening whole 0 at-limit, limit-in-argument whole, limit-in-call-closing whole, newline-around-call whole, brace-closes-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"0"}]}}],"created":1798611674,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":5697}},"id":"chatcmpl-dFIDUVb0CgKlp697lTb1wrbbcqSDfDkj","timings":{"cache_n":5697,"prompt_n":480,"prompt_ms":931.754,"prompt_per_token_ms":1.9411541666666667,"prompt_per_second":515.1574342583987,"predicted_n":40,"predicted_ms":2343.781,"predicted_per_token_ms":58.594525,"predicted_per_second":17.06644093454124}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzznz3tzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqylymqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxrgru7xxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zguruqxgggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32ag3p3mcgggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5facawmfffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"0"}]}}],"created":1798611683,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":5738}},"id":"chatcmpl-pYajXZtTNc499hli6gbvXjONurnqdJ0i","timings":{"cache_n":5738,"prompt_n":439,"prompt_ms":765.928,"prompt_per_token_ms":1.7447107061503417,"prompt_per_second":573.1609237421794,"predicted_n":40,"predicted_ms":8216.252,"predicted_per_token_ms":205.40630000000002,"predicted_per_second":4.868399849469077}}'
- stopcheck:
    cells: [end-after-call stream, limit-in-call-opening stream, limit-in-argument stream, limit-in-call-closing stream, newline-around-call stream, brace-closes-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611684,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611684,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611685,"id":"chatcmpl-e8fRXxGvPrtSpVWvB9CST1tOVVpfUkUV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":34.984,"prompt_per_token_ms":34.984,"prompt_per_second":28.584495769494623,"predicted_n":40,"predicted_ms":1588.948,"predicted_per_token_ms":39.7237,"predicted_per_second":25.173888635751453}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzznz3tzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqylymqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxrgru7xxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zguruqxgggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32ag3p3mcgggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5facawmfffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611685,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611687,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611687,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611687,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611687,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611688,"id":"chatcmpl-Bx95E3JWpmFKBmfgLRU2mSSurEHWHDau","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":101.22,"prompt_per_token_ms":101.22,"prompt_per_second":9.879470460383324,"predicted_n":40,"predicted_ms":2898.392,"predicted_per_token_ms":72.4598,"predicted_per_second":13.800755729383742}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611674,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":2894,"total_tokens":2905,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-zpgGKU3RUb6OyVrHKcWX4fYFMUiMA5LM","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":440.162,"prompt_per_token_ms":0.9170041666666666,"prompt_per_second":1090.507585843394,"predicted_n":11,"predicted_ms":461.357,"predicted_per_token_ms":41.941545454545455,"predicted_per_second":23.84270749116194}}'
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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<|START_THINKING|>"}}],"created":1798611674,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":2894,"total_tokens":2895,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-ALqTgPT5HcVlG5tFiG7F9bmnCb7Z8ejF","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":50.352,"prompt_per_token_ms":50.352,"prompt_per_second":19.86018430251033,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Let me see now"}}],"created":1798611734,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":2894,"total_tokens":2905,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-sv2EYgqEcTlu3SpxSytUyp6j0WBi2N5o","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":433.619,"prompt_per_token_ms":0.9033729166666667,"prompt_per_second":1106.9625639097917,"predicted_n":11,"predicted_ms":1299.65,"predicted_per_token_ms":118.15,"predicted_per_second":8.463817181548878}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611674,"id":"chatcmpl-GaVZEdXtdQ2suwnGoMtiZG8HR3eSdMXP","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":2894,"total_tokens":2905,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":37.409,"prompt_per_token_ms":37.409,"prompt_per_second":26.73153519206608,"predicted_n":11,"predicted_ms":419.948,"predicted_per_token_ms":38.17709090909091,"predicted_per_second":26.193719222379915}}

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
    body: '{"model": "scripted", "max_tokens": 1, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611674,"id":"chatcmpl-iEbWjRsAaIgIzAudiTye9YuOHYWvJe4y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611674,"id":"chatcmpl-iEbWjRsAaIgIzAudiTye9YuOHYWvJe4y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611674,"id":"chatcmpl-iEbWjRsAaIgIzAudiTye9YuOHYWvJe4y","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":2894,"total_tokens":2895,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.639,"prompt_per_token_ms":13.639,"prompt_per_second":73.31915829606277,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me"}}],"created":1798611675,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-fHfS6KE6rcBwzEnq5RWcWddxJe2ZxNUK","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":51.323,"prompt_per_token_ms":51.323,"prompt_per_second":19.48444167332385,"predicted_n":3,"predicted_ms":77.6,"predicted_per_token_ms":25.866666666666664,"predicted_per_second":38.65979381443299}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611675,"id":"chatcmpl-nyc6ZX048j8YUgqPZwxvix8nOQOHTgJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611676,"id":"chatcmpl-nyc6ZX048j8YUgqPZwxvix8nOQOHTgJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611676,"id":"chatcmpl-nyc6ZX048j8YUgqPZwxvix8nOQOHTgJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611676,"id":"chatcmpl-nyc6ZX048j8YUgqPZwxvix8nOQOHTgJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611676,"id":"chatcmpl-nyc6ZX048j8YUgqPZwxvix8nOQOHTgJc","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":35.536,"prompt_per_token_ms":35.536,"prompt_per_second":28.14047726249437,"predicted_n":3,"predicted_ms":81.955,"predicted_per_token_ms":27.31833333333333,"predicted_per_second":36.60545421267769}}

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
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611676,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-UufJoOZ6O0ka9YLxuEAck8AzzTYi1gTK","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":52.055,"prompt_per_token_ms":52.055,"prompt_per_second":19.210450485063873,"predicted_n":6,"predicted_ms":284.656,"predicted_per_token_ms":47.44266666666667,"predicted_per_second":21.078073183070092}}'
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
    body: '{"model": "scripted", "max_tokens": 6, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611676,"id":"chatcmpl-Tz5x9p2sq7f5smraeZpxnWmTsBYf1kNx","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":37.988,"prompt_per_token_ms":37.988,"prompt_per_second":26.32410234810993,"predicted_n":6,"predicted_ms":219.519,"predicted_per_token_ms":36.5865,"predicted_per_second":27.33248602626652}}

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
    body: '{"model": "scripted", "max_tokens": 15, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<|START_THINKING|><|END_THINKING|><|START_ACTION|>[\n    {\"tool_call_id\": \"0\", \""}}],"created":1798611684,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":6177,"total_tokens":6192,"prompt_tokens_details":{"cached_tokens":733}},"id":"chatcmpl-QRh8lBn5GRj5n0BUACPnA2Eo8K3qKUfZ","timings":{"cache_n":733,"prompt_n":5444,"prompt_ms":6357.441,"prompt_per_token_ms":1.1677885745775165,"prompt_per_second":856.3193901445566,"predicted_n":15,"predicted_ms":869.288,"predicted_per_token_ms":57.952533333333335,"predicted_per_second":17.25550105373593}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"0"}]}}],"created":1798611738,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":6177,"total_tokens":6217,"prompt_tokens_details":{"cached_tokens":5730}},"id":"chatcmpl-lLfFZjW2lEFaAVA1Qt62BI1E2A7Dn3u4","timings":{"cache_n":5730,"prompt_n":447,"prompt_ms":675.574,"prompt_per_token_ms":1.5113512304250558,"prompt_per_second":661.6595665315717,"predicted_n":40,"predicted_ms":1337.009,"predicted_per_token_ms":33.425225,"predicted_per_second":29.917524863333007}}'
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
    body: '{"model": "scripted", "max_tokens": 15, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611685,"id":"chatcmpl-MyXljkyOBKJ8rQWywUtuiQ7RZ48AJy4M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611686,"id":"chatcmpl-MyXljkyOBKJ8rQWywUtuiQ7RZ48AJy4M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611686,"id":"chatcmpl-MyXljkyOBKJ8rQWywUtuiQ7RZ48AJy4M","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":6177,"total_tokens":6192,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":35.275,"prompt_per_token_ms":35.275,"prompt_per_second":28.34868887313962,"predicted_n":15,"predicted_ms":1175.093,"predicted_per_token_ms":78.33953333333334,"predicted_per_second":12.764947114824103}}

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
    body: '{"model": "scripted", "max_tokens": 33, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"0"}]}}],"created":1798611690,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":6177,"total_tokens":6210,"prompt_tokens_details":{"cached_tokens":6176}},"id":"chatcmpl-xOUV4Y8o7klgt5apXnXczx7WIZ7aJTXh","timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":79.748,"prompt_per_token_ms":79.748,"prompt_per_second":12.539499423183026,"predicted_n":33,"predicted_ms":3138.882,"predicted_per_token_ms":95.11763636363636,"predicted_per_second":10.513297409714669}}'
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
    body: '{"model": "scripted", "max_tokens": 33, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611690,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611692,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611692,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611692,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611692,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611693,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611693,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611693,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611693,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611693,"id":"chatcmpl-y0wh2cnqrqTnZm7DkOleH8XlYUe62pbR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":6177,"total_tokens":6210,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":99.604,"prompt_per_token_ms":99.604,"prompt_per_second":10.039757439460264,"predicted_n":33,"predicted_ms":2882.79,"predicted_per_token_ms":87.35727272727273,"predicted_per_second":11.447243815886694}}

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
    body: '{"model": "scripted", "max_tokens": 37, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\"}"},"id":"0"}]}}],"created":1798611692,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":6177,"total_tokens":6214,"prompt_tokens_details":{"cached_tokens":5738}},"id":"chatcmpl-wZud6pRtwd1KtYDcHFyt2ChaMXAWiSWr","timings":{"cache_n":5738,"prompt_n":439,"prompt_ms":824.66,"prompt_per_token_ms":1.8784965831435079,"prompt_per_second":532.3406009749473,"predicted_n":37,"predicted_ms":3149.783,"predicted_per_token_ms":85.12927027027027,"predicted_per_second":11.74684097285432}}'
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
    body: '{"model": "scripted", "max_tokens": 37, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611692,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611695,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611696,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611697,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611697,"id":"chatcmpl-RPvRa2kBHv2qvFam3IFcdGuMVA97qVsY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":6177,"total_tokens":6214,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":128.615,"prompt_per_token_ms":128.615,"prompt_per_second":7.775142868250204,"predicted_n":37,"predicted_ms":4078.243,"predicted_per_token_ms":110.22278378378378,"predicted_per_second":9.072534422299015}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5ne5gwwzcdzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wx4ceykkqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6bexrdjxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfklys7u4zggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjda2mb32aggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3imtvaah5ffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, Observation: two\"}"},"id":"0"}]}}],"created":1798611698,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":6177,"total_tokens":6218,"prompt_tokens_details":{"cached_tokens":5730}},"id":"chatcmpl-y9ZBCR2vPm34EUf129e4xxSYX5dKwuWw","timings":{"cache_n":5730,"prompt_n":447,"prompt_ms":1015.75,"prompt_per_token_ms":2.2723713646532437,"prompt_per_second":440.0689145951268,"predicted_n":41,"predicted_ms":3873.054,"predicted_per_token_ms":94.46473170731707,"predicted_per_second":10.58596136279019}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5ne5gwwzcdzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wx4ceykkqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6bexrdjxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfklys7u4zggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjda2mb32aggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3imtvaah5ffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one,"},"id":"0"}]}}],"created":1798611701,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":6177,"total_tokens":6212,"prompt_tokens_details":{"cached_tokens":6176}},"id":"chatcmpl-9V9p7zVFBLvhq5zIjsQSOkGbxyTldIaJ","timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":103.824,"prompt_per_token_ms":103.824,"prompt_per_second":9.631684388965942,"predicted_n":35,"predicted_ms":2554.461,"predicted_per_token_ms":72.9846,"predicted_per_second":13.701520594755609}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5ne5gwwzcdzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wx4ceykkqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6bexrdjxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfklys7u4zggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjda2mb32aggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3imtvaah5ffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611701,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611702,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611702,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611703,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611703,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611703,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611703,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Observation"}}]}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":":"}}]}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611704,"id":"chatcmpl-4VVnay2OOyAUwf0kwaKOIpopDBAv0v9T","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":41,"prompt_tokens":6177,"total_tokens":6218,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":63.473,"prompt_per_token_ms":63.473,"prompt_per_second":15.754730357789926,"predicted_n":41,"predicted_ms":3535.253,"predicted_per_token_ms":86.22568292682928,"predicted_per_second":11.597472656129561}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5ne5gwwzcdzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wx4ceykkqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqa6bexrdjxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfklys7u4zggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjda2mb32aggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3imtvaah5ffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611704,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611705,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611706,"id":"chatcmpl-4ZNmdF8BppHXKMrJB02jM4PADUGW39qr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":6177,"total_tokens":6212,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":55.199,"prompt_per_token_ms":55.199,"prompt_per_second":18.116270222286637,"predicted_n":35,"predicted_ms":1768.505,"predicted_per_token_ms":50.52871428571429,"predicted_per_second":19.790727196134586}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5pgcivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7o4ktpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq32b76qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwty6627cugggggggggggggggggggggggggggggggggggggggggggggggggggggggfd2vref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggggrjtyfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Observation: none"}}],"created":1798611698,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-thxJsOdhqNW1f3ExBCKTWiCNL7xIitWh","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":594.905,"prompt_per_token_ms":1.2419728601252609,"prompt_per_second":805.1705734529043,"predicted_n":10,"predicted_ms":550.462,"predicted_per_token_ms":55.0462,"predicted_per_second":18.166558272868972}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5pgcivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7o4ktpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq32b76qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwty6627cugggggggggggggggggggggggggggggggggggggggggggggggggggggggfd2vref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggggrjtyfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_THINKING|>"}}],"created":1798611698,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-lA26sve4Bl4fvk4S06PuXAyWbutS22ov","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":18.458,"prompt_per_token_ms":18.458,"prompt_per_second":54.177050601365266,"predicted_n":3,"predicted_ms":130.235,"predicted_per_token_ms":43.41166666666667,"predicted_per_second":23.035282374169768}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5pgcivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7o4ktpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq32b76qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwty6627cugggggggggggggggggggggggggggggggggggggggggggggggggggggggfd2vref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggggrjtyfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611698,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Observation"}}],"created":1798611698,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":":"}}],"created":1798611698,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" none"}}],"created":1798611698,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611699,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611699,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611699,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611699,"id":"chatcmpl-ZnwqFzFatpgt4S88HTlazDrdbhbfmJtr","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":2894,"total_tokens":2904,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":86.634,"prompt_per_token_ms":86.634,"prompt_per_second":11.542812290786527,"predicted_n":10,"predicted_ms":571.038,"predicted_per_token_ms":57.1038,"predicted_per_second":17.51196943110616}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5pgcivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7o4ktpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq32b76qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwty6627cugggggggggggggggggggggggggggggggggggggggggggggggggggggggfd2vref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggggrjtyfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611699,"id":"chatcmpl-4UZ0k9W0EztIvB63QWxodrxooFcOzl3L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611699,"id":"chatcmpl-4UZ0k9W0EztIvB63QWxodrxooFcOzl3L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611699,"id":"chatcmpl-4UZ0k9W0EztIvB63QWxodrxooFcOzl3L","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":64.803,"prompt_per_token_ms":64.803,"prompt_per_second":15.431384349489994,"predicted_n":3,"predicted_ms":146.113,"predicted_per_token_ms":48.70433333333333,"predicted_per_second":20.532053958237803}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivpgc3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpo4kaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6q2b7dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n62ty6ugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckred2vlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsjtyrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Observation: none","reasoning_content":"Let me see now"}}],"created":1798611700,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-yO9vqzMrDQsXWFywgyWSFf5ny57kxunX","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":639.63,"prompt_per_token_ms":1.3353444676409185,"prompt_per_second":748.8704407235433,"predicted_n":12,"predicted_ms":560.326,"predicted_per_token_ms":46.69383333333334,"predicted_per_second":21.416104196485616}}'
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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivpgc3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpo4kaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6q2b7dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n62ty6ugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckred2vlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsjtyrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Let me see now"}}],"created":1798611701,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-KBaPNfSsXaf6Fb6G3zaY2BxxwufkFZj4","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":47.376,"prompt_per_token_ms":47.376,"prompt_per_second":21.10773387369132,"predicted_n":9,"predicted_ms":243.387,"predicted_per_token_ms":27.043,"predicted_per_second":36.97814591576378}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivpgc3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpo4kaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6q2b7dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n62ty6ugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckred2vlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsjtyrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Observation"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" none"}}],"created":1798611701,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611702,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611702,"id":"chatcmpl-86V5tN8ddTb7fcpLuNuczaRiVwKPuT8v","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":72.553,"prompt_per_token_ms":72.553,"prompt_per_second":13.783027579838187,"predicted_n":12,"predicted_ms":758.484,"predicted_per_token_ms":63.207,"predicted_per_second":15.821032480579682}}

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
    body: '{"model": "scripted", "stop": ["Observation:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivpgc3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpo4kaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6q2b7dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n62ty6ugggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckred2vlgggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsjtyrfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Let"}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" me"}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" see"}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" now"}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611702,"id":"chatcmpl-Y6Cys6hhoSXNXoYYQ2SH8rTcpsJzKgaV","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":67.864,"prompt_per_token_ms":67.864,"prompt_per_second":14.735353059059294,"predicted_n":9,"predicted_ms":541.293,"predicted_per_token_ms":60.14366666666667,"predicted_per_second":16.626854587072064}}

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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_THINKING|"}}],"created":1798611703,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":2894,"total_tokens":2895,"prompt_tokens_details":{"cached_tokens":2421}},"id":"chatcmpl-vfOnlZto7uYg4XlzjOpC8LAuMzZobcYV","timings":{"cache_n":2421,"prompt_n":473,"prompt_ms":630.362,"prompt_per_token_ms":1.332689217758985,"prompt_per_second":750.3624901247221,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": ["]", ">"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_THINKING|"}}],"created":1798611739,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":2894,"total_tokens":2895,"prompt_tokens_details":{"cached_tokens":2414}},"id":"chatcmpl-qfwVLXIiRzhBAluScBk3axOaqywkoNqz","timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":377.963,"prompt_per_token_ms":0.7874229166666668,"prompt_per_second":1269.9655786412955,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}'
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
    body: '{"model": "scripted", "stop": [">", "]"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5u6xkivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz76h62tpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3izlt6qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxwp62n627cuggggggggggggggggggggggggggggggggggggggggggggggggggggggfuwckref7lggggggggggggggggggggggggggggggggggggggggggggggggggggggrui7hfsmorffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611703,"id":"chatcmpl-ui768JDwDMzPBRclzXMiXFKtD8QwtrBz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":76.846,"prompt_per_token_ms":76.846,"prompt_per_second":13.013039065143273,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611703,"id":"chatcmpl-ui768JDwDMzPBRclzXMiXFKtD8QwtrBz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611703,"id":"chatcmpl-ui768JDwDMzPBRclzXMiXFKtD8QwtrBz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":2894,"total_tokens":2895,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":76.846,"prompt_per_token_ms":76.846,"prompt_per_second":13.013039065143273,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.001,"predicted_per_second":1000000.0}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "55kebhivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7frncxtpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u3h556qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw5jcpr627cugggggggggggggggggggggggggggggggggggggggggggggggggggggfi32zpref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggr5g2cmfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello there","reasoning_content":"Plan.\n\nThen act"}}],"created":1798611704,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-gFgyHJqjVVN2gw4K7SGLJydz05r9m49O","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":490.537,"prompt_per_token_ms":1.0240855949895615,"prompt_per_second":976.4808770796087,"predicted_n":12,"predicted_ms":441.94,"predicted_per_token_ms":36.82833333333333,"predicted_per_second":27.153007195546905}}'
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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "55kebhivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7frncxtpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u3h556qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw5jcpr627cugggggggggggggggggggggggggggggggggggggggggggggggggggggfi32zpref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggr5g2cmfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"","reasoning_content":"Plan."}}],"created":1798611705,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-z0x4aCU7RyxnAANw7adF0ImnKnVpoh28","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":51.089,"prompt_per_token_ms":51.089,"prompt_per_second":19.573685137700874,"predicted_n":4,"predicted_ms":154.078,"predicted_per_token_ms":38.5195,"predicted_per_second":25.960876958423654}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "55kebhivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7frncxtpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u3h556qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw5jcpr627cugggggggggggggggggggggggggggggggggggggggggggggggggggggfi32zpref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggr5g2cmfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"\n\n"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Then"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":" act"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611705,"id":"chatcmpl-oDgP2Gyca5aTag8I0C1P9tmWwFUWtevs","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":2894,"total_tokens":2906,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":58.689,"prompt_per_token_ms":58.689,"prompt_per_second":17.038968120090647,"predicted_n":12,"predicted_ms":575.179,"predicted_per_token_ms":47.93158333333333,"predicted_per_second":20.86307045285033}}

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
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "55kebhivtk3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz7frncxtpnpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq3u3h556qd6dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw5jcpr627cugggggggggggggggggggggggggggggggggggggggggggggggggggggfi32zpref7lgggggggggggggggggggggggggggggggggggggggggggggggggggggr5g2cmfsmorfffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611705,"id":"chatcmpl-sxwv6nYucVxE8bZ4fNmkLse5kHhiXNXa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"Plan"}}],"created":1798611705,"id":"chatcmpl-sxwv6nYucVxE8bZ4fNmkLse5kHhiXNXa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"reasoning_content":"."}}],"created":1798611705,"id":"chatcmpl-sxwv6nYucVxE8bZ4fNmkLse5kHhiXNXa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611706,"id":"chatcmpl-sxwv6nYucVxE8bZ4fNmkLse5kHhiXNXa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611706,"id":"chatcmpl-sxwv6nYucVxE8bZ4fNmkLse5kHhiXNXa","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":2894,"total_tokens":2898,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":52.846,"prompt_per_token_ms":52.846,"prompt_per_second":18.922908072512584,"predicted_n":4,"predicted_ms":149.285,"predicted_per_token_ms":37.32125,"predicted_per_second":26.794386576012325}}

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
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_THINKING|><|END_THINKING|><|START_ACTION|>["}}],"created":1798611706,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":6177,"total_tokens":6182,"prompt_tokens_details":{"cached_tokens":6176}},"id":"chatcmpl-07GH8ljHJAkjmwmuywnxIWUed0pzVPaC","timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":66.518,"prompt_per_token_ms":66.518,"prompt_per_second":15.033524760215279,"predicted_n":5,"predicted_ms":254.798,"predicted_per_token_ms":50.9596,"predicted_per_second":19.623387938680835}}'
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
    body: '{"model": "scripted", "stop": ["\n"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611706,"id":"chatcmpl-7SejgofoWs8SkdADBXnvhVzT1vDmZ1WG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611707,"id":"chatcmpl-7SejgofoWs8SkdADBXnvhVzT1vDmZ1WG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611707,"id":"chatcmpl-7SejgofoWs8SkdADBXnvhVzT1vDmZ1WG","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":6177,"total_tokens":6182,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":68.322,"prompt_per_token_ms":68.322,"prompt_per_second":14.636573870788325,"predicted_n":5,"predicted_ms":860.027,"predicted_per_token_ms":172.0054,"predicted_per_second":5.81377096300465}}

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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": false, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"note","arguments":"{\"text\": \"one, two three\""},"id":"0"}]}}],"created":1798611710,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":6177,"total_tokens":6213,"prompt_tokens_details":{"cached_tokens":5730}},"id":"chatcmpl-pp8HTkBs3aUBYEaCTVGkZPao4N5zSLfL","timings":{"cache_n":5730,"prompt_n":447,"prompt_ms":743.156,"prompt_per_token_ms":1.6625413870246084,"prompt_per_second":601.4887856654592,"predicted_n":36,"predicted_ms":2892.866,"predicted_per_token_ms":80.35738888888889,"predicted_per_second":12.444406343052185}}'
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
    body: '{"model": "scripted", "stop": ["}"], "max_tokens": 64, "temperature": 0, "tools": [{"type": "function", "function": {"name": "note", "description": "Keep a note.", "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}}}], "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5iwlznk6cr5glr5xcr5clr5kcrk6cr5newdwzcdzzzzzzzzzzzzzzzzzzzzzzzzz7tf5ys6jx763u76tx76lu76jx76rx765wcleykkqqqqqqqqqqqqqqqqqqqqqqqqq366qrvw7dzh2pzhldzhzpzhidzwhdzhqaeqxrdjxxxxxxxxxxxxxxxxxxxxxxxxxw62qu6p37tgzetgo7tgietgq7tp37tgfkst7u4zgggggggggggggggggggggggggfrof3abpgkd6fkdtgkd3fkdsgkbcgkdjdmgb32agggggggggggggggggggggggggrfjsanqbt3fpn3fjt3fwn3f2t3qmt3f3ivjaah5fffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611710,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"0","type":"function","function":{"name":"note","arguments":"{"}}]}}],"created":1798611711,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611712,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798611712,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798611712,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798611712,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"one"}}]}}],"created":1798611712,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" two"}}]}}],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":62.339,"prompt_per_token_ms":62.339,"prompt_per_second":16.041322446622498,"predicted_n":36,"predicted_ms":2749.682,"predicted_per_token_ms":76.38005555555554,"predicted_per_second":13.09242305110191}}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611713,"id":"chatcmpl-FxK2KNawG8nOTRImzEHVYKVcCzdplp75","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":36,"prompt_tokens":6177,"total_tokens":6213,"prompt_tokens_details":{"cached_tokens":6176}},"timings":{"cache_n":6176,"prompt_n":1,"prompt_ms":62.339,"prompt_per_token_ms":62.339,"prompt_per_second":16.041322446622498,"predicted_n":36,"predicted_ms":2749.682,"predicted_per_token_ms":76.38005555555554,"predicted_per_second":13.09242305110191}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7cl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqo6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22dxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggeljglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsn4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-Btr8vilxgD6IdEPSZaNPtDA8gMFYj6x5","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":420.005,"prompt_per_token_ms":0.8768371607515657,"prompt_per_second":1140.4626135403148,"predicted_n":6,"predicted_ms":226.585,"predicted_per_token_ms":37.76416666666667,"predicted_per_second":26.4801288699605}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7cl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqo6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22dxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggeljglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsn4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|><"}}],"created":1798611708,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-QNhLYb74daoragpMAODMtZdhjdMg82VX","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":61.299,"prompt_per_token_ms":61.299,"prompt_per_second":16.313479828382192,"predicted_n":3,"predicted_ms":106.508,"predicted_per_token_ms":35.50266666666666,"predicted_per_second":28.16689826116348}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vqcl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpwpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq26idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2vdxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggezjglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsk4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"AEND more"}}],"created":1798611738,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-tvnurnACnZu1U0g7Rtk1Z80UsRvRUw7Y","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":410.013,"prompt_per_token_ms":0.8559770354906053,"prompt_per_second":1168.2556406748079,"predicted_n":6,"predicted_ms":148.566,"predicted_per_token_ms":24.761,"predicted_per_second":40.38609103024918}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vqcl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpwpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq26idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2vdxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggezjglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsk4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"A"}}],"created":1798611738,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-8wccjc69gn8h859St2RK4ktS943SjpTL","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":13.278,"prompt_per_token_ms":13.278,"prompt_per_second":75.31254707034192,"predicted_n":3,"predicted_ms":55.842,"predicted_per_token_ms":18.614,"predicted_per_second":53.72300419039433}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7gkdl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxltomaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof2vidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22kqtxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggel7otglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnug7rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<END more"}}],"created":1798611738,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-MUQnvlXZB85VhL0HUsxwWMaO95E2oDiW","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":20.678,"prompt_per_token_ms":20.678,"prompt_per_second":48.36057645807138,"predicted_n":8,"predicted_ms":578.382,"predicted_per_token_ms":72.29775,"predicted_per_second":13.831689091292608}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7gkdl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxltomaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof2vidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22kqtxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggel7otglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnug7rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|><"}}],"created":1798611739,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-MTXjSCuhX5awQbJNFpCe1koj6rIzyD9s","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":26.933,"prompt_per_token_ms":26.933,"prompt_per_second":37.129172390747414,"predicted_n":5,"predicted_ms":456.509,"predicted_per_token_ms":91.3018,"predicted_per_second":10.95268658449231}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7zl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx7maqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqotidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22gxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelgglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnkrrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<BCA more"}}],"created":1798611739,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-whSzkIFe7Hgfi6M1Gf1C9VROStmmejiM","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":387.114,"prompt_per_token_ms":0.8081711899791231,"prompt_per_second":1237.3616040752854,"predicted_n":6,"predicted_ms":99.158,"predicted_per_token_ms":16.526333333333334,"predicted_per_second":60.5094899050001}}'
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
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7zl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx7maqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqotidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22gxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelgglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnkrrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|START_RESPONSE|><"}}],"created":1798611739,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-93kPp4tqanlrkqRRZbNYNI4YkpuWeWlU","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":19.239,"prompt_per_token_ms":19.239,"prompt_per_second":51.9777535214928,"predicted_n":3,"predicted_ms":34.919,"predicted_per_token_ms":11.639666666666665,"predicted_per_second":85.91311320484552}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7cl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqo6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22dxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggeljglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsn4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611708,"id":"chatcmpl-cfmln308snOmHsb91vpy2FiZSVWdDX4H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<END"}}],"created":1798611708,"id":"chatcmpl-cfmln308snOmHsb91vpy2FiZSVWdDX4H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611708,"id":"chatcmpl-cfmln308snOmHsb91vpy2FiZSVWdDX4H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611708,"id":"chatcmpl-cfmln308snOmHsb91vpy2FiZSVWdDX4H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611708,"id":"chatcmpl-cfmln308snOmHsb91vpy2FiZSVWdDX4H","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":63.391,"prompt_per_token_ms":63.391,"prompt_per_second":15.775110031392469,"predicted_n":6,"predicted_ms":315.903,"predicted_per_token_ms":52.6505,"predicted_per_second":18.993171954682293}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7cl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqo6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22dxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggeljglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsn4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611708,"id":"chatcmpl-XnxQuJxSqEaroWlMovOZQGufysli6Djw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611709,"id":"chatcmpl-XnxQuJxSqEaroWlMovOZQGufysli6Djw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611709,"id":"chatcmpl-XnxQuJxSqEaroWlMovOZQGufysli6Djw","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":61.111,"prompt_per_token_ms":61.111,"prompt_per_second":16.363666115756576,"predicted_n":3,"predicted_ms":133.266,"predicted_per_token_ms":44.422,"predicted_per_second":22.511368240961687}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vqcl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpwpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq26idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2vdxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggezjglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsk4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611734,"id":"chatcmpl-SGaacSjPGMoYP5jmU59FGmJYg4VuSFxM","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":733}},"timings":{"cache_n":733,"prompt_n":2161,"prompt_ms":1101.843,"prompt_per_token_ms":0.5098764460897733,"prompt_per_second":1961.259453479307,"predicted_n":6,"predicted_ms":145.853,"predicted_per_token_ms":24.308833333333336,"predicted_per_second":41.137309482835455}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vqcl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpwpmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq26idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2vdxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggezjglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsk4rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611734,"id":"chatcmpl-Q4zokmDZPFXYL5rPOuZjTaM95D487NJQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A"}}],"created":1798611734,"id":"chatcmpl-Q4zokmDZPFXYL5rPOuZjTaM95D487NJQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611735,"id":"chatcmpl-Q4zokmDZPFXYL5rPOuZjTaM95D487NJQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611735,"id":"chatcmpl-Q4zokmDZPFXYL5rPOuZjTaM95D487NJQ","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":28.482,"prompt_per_token_ms":28.482,"prompt_per_second":35.10989396812022,"predicted_n":3,"predicted_ms":599.484,"predicted_per_token_ms":199.828,"predicted_per_second":5.004303701183018}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7gkdl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxltomaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof2vidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22kqtxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggel7otglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnug7rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<E"}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611735,"id":"chatcmpl-0QMH4aSpqfKzgdQOO1PaDSMU6iozH75B","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":2894,"total_tokens":2902,"prompt_tokens_details":{"cached_tokens":2414}},"timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":552.721,"prompt_per_token_ms":1.1515020833333334,"prompt_per_second":868.4309081797146,"predicted_n":8,"predicted_ms":557.518,"predicted_per_token_ms":69.68975,"predicted_per_second":14.34931248856539}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7gkdl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxltomaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof2vidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22kqtxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggel7otglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnug7rrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611735,"id":"chatcmpl-M0e0Vz4C1sJF6XbwWdCF32ImDFSCKS1d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611736,"id":"chatcmpl-M0e0Vz4C1sJF6XbwWdCF32ImDFSCKS1d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611736,"id":"chatcmpl-M0e0Vz4C1sJF6XbwWdCF32ImDFSCKS1d","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":25.816,"prompt_per_token_ms":25.816,"prompt_per_second":38.73566780291292,"predicted_n":5,"predicted_ms":60.896,"predicted_per_token_ms":12.1792,"predicted_per_second":82.10719915922228}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7zl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx7maqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqotidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22gxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelgglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnkrrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611735,"id":"chatcmpl-x780qIVmOuXXg2oZzQ3hvr1bXa3plXR5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<BCA"}}],"created":1798611735,"id":"chatcmpl-x780qIVmOuXXg2oZzQ3hvr1bXa3plXR5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611735,"id":"chatcmpl-x780qIVmOuXXg2oZzQ3hvr1bXa3plXR5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611735,"id":"chatcmpl-x780qIVmOuXXg2oZzQ3hvr1bXa3plXR5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611735,"id":"chatcmpl-x780qIVmOuXXg2oZzQ3hvr1bXa3plXR5","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2415}},"timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":410.828,"prompt_per_token_ms":0.857678496868476,"prompt_per_second":1165.93805680236,"predicted_n":6,"predicted_ms":100.351,"predicted_per_token_ms":16.725166666666667,"predicted_per_second":59.79013662046218}}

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
    body: '{"model": "scripted", "stop": ["BCA"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7zl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpx7maqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqotidxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22gxugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelgglgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnkrrfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611735,"id":"chatcmpl-0rDIIzEIcLBXS1PVCilCKxsnJSXEYfcU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611736,"id":"chatcmpl-0rDIIzEIcLBXS1PVCilCKxsnJSXEYfcU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611736,"id":"chatcmpl-0rDIIzEIcLBXS1PVCilCKxsnJSXEYfcU","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":9.537,"prompt_per_token_ms":9.537,"prompt_per_second":104.85477613505294,"predicted_n":3,"predicted_ms":47.685,"predicted_per_token_ms":15.895000000000001,"predicted_per_second":62.91286568103176}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmhncl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittspmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbc6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6etdxuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwq3jglggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4r4rrffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <tEND more"}}],"created":1798611710,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-nNjbVgamu9utjEY3nv0XWKNFSqc61jb0","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":621.714,"prompt_per_token_ms":1.2979415448851777,"prompt_per_second":770.450721714486,"predicted_n":9,"predicted_ms":465.883,"predicted_per_token_ms":51.76477777777777,"predicted_per_second":19.318154987411003}}'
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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmhncl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittspmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbc6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6etdxuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwq3jglggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4r4rrffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <t"}}],"created":1798611710,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-GW20KuBFdSdE82kLX4OhJG4BZ7SeKWNC","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":18.072,"prompt_per_token_ms":18.072,"prompt_per_second":55.33421868083223,"predicted_n":6,"predicted_ms":321.847,"predicted_per_token_ms":53.64116666666666,"predicted_per_second":18.64239840669635}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmhncl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittspmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbc6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6etdxuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwq3jglggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4r4rrffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611710,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611710,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611710,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611710,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611711,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"END"}}],"created":1798611711,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798611711,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611711,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611711,"id":"chatcmpl-UrJKZEymR07vklsUvlPV0iil1qF5Zk5n","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":2894,"total_tokens":2903,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":67.359,"prompt_per_token_ms":67.359,"prompt_per_second":14.845826095993113,"predicted_n":9,"predicted_ms":470.821,"predicted_per_token_ms":52.31344444444445,"predicted_per_second":19.11554497356745}}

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
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmhncl3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittspmaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbc6idxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6etdxuggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwq3jglggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4r4rrffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611711,"id":"chatcmpl-EW5USIJ26MmT0SdeaqCwGRjmYkE7nbiy","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":58.682,"prompt_per_token_ms":58.682,"prompt_per_second":17.041000647558025,"predicted_n":6,"predicted_ms":322.69,"predicted_per_token_ms":53.781666666666666,"predicted_per_second":18.593696736806223}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxsaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqocdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggel3lggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnrrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611712,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-cYMjaMiZfkVBjKht4OEhSE6XJUtA3xgL","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":613.423,"prompt_per_token_ms":1.2806325678496868,"prompt_per_second":780.8641019329239,"predicted_n":5,"predicted_ms":263.905,"predicted_per_token_ms":52.78099999999999,"predicted_per_second":18.946211704969592}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v7n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxsaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqocdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggel3lggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnrrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<t"}}],"created":1798611713,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-gvVQLZwqeNn9LmYm9mzt0xQxcm293uRS","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":61.616,"prompt_per_token_ms":61.616,"prompt_per_second":16.229550766034798,"predicted_n":5,"predicted_ms":278.229,"predicted_per_token_ms":55.645799999999994,"predicted_per_second":17.97080821912885}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxsaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqocdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggel3lggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnrrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611714,"id":"chatcmpl-wj0RZJT97LlytiOi4ugUGvs9jcsVFOic","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611714,"id":"chatcmpl-wj0RZJT97LlytiOi4ugUGvs9jcsVFOic","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611714,"id":"chatcmpl-wj0RZJT97LlytiOi4ugUGvs9jcsVFOic","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611714,"id":"chatcmpl-wj0RZJT97LlytiOi4ugUGvs9jcsVFOic","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2414}},"timings":{"cache_n":2414,"prompt_n":480,"prompt_ms":337.312,"prompt_per_token_ms":0.7027333333333333,"prompt_per_second":1423.0148942225594,"predicted_n":5,"predicted_ms":133.842,"predicted_per_token_ms":26.768400000000003,"predicted_per_second":37.35748120918694}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v7n3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxsaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqocdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22tuggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggel3lggggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnrrffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611714,"id":"chatcmpl-nnNojXMi2XgGlLrO47mGUhUlBttGghNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<t"}}],"created":1798611714,"id":"chatcmpl-nnNojXMi2XgGlLrO47mGUhUlBttGghNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611714,"id":"chatcmpl-nnNojXMi2XgGlLrO47mGUhUlBttGghNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611714,"id":"chatcmpl-nnNojXMi2XgGlLrO47mGUhUlBttGghNR","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":23.83,"prompt_per_token_ms":23.83,"prompt_per_second":41.963911036508605,"predicted_n":5,"predicted_ms":125.339,"predicted_per_token_ms":25.0678,"predicted_per_second":39.891813402053636}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmh3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6eugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqlgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4rfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611714,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2415}},"id":"chatcmpl-HnxAKqY0UYrfwOeH2Wh7lZp0Ut6vBiD7","timings":{"cache_n":2415,"prompt_n":479,"prompt_ms":418.602,"prompt_per_token_ms":0.8739081419624216,"prompt_per_second":1144.285024916269,"predicted_n":6,"predicted_ms":478.299,"predicted_per_token_ms":79.7165,"predicted_per_second":12.544454410316561}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmh3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6eugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqlgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4rfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"a b <"}}],"created":1798611714,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-AQUhmEeXSVmZ2Fuaj3EKVaMoLfXHAl9N","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":29.586,"prompt_per_token_ms":29.586,"prompt_per_second":33.799770161562904,"predicted_n":6,"predicted_ms":142.762,"predicted_per_token_ms":23.793666666666667,"predicted_per_second":42.02799064176742}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmh3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6eugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqlgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4rfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611714,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611714,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611714,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611714,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611714,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611715,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611715,"id":"chatcmpl-gVlmLBUZ9TA0mMNtVK1g56V9nwzASa7f","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":23.744,"prompt_per_token_ms":23.744,"prompt_per_second":42.11590296495957,"predicted_n":6,"predicted_ms":128.026,"predicted_per_token_ms":21.337666666666667,"predicted_per_second":46.86548044928374}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmh3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbdxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6eugggggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqlgggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4rfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<"}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611715,"id":"chatcmpl-7JbnpvaVAER6WJCXsIYoigngJinUslYK","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":2894,"total_tokens":2900,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":27.107,"prompt_per_token_ms":27.107,"prompt_per_second":36.8908400044269,"predicted_n":6,"predicted_ms":137.395,"predicted_per_token_ms":22.89916666666667,"predicted_per_second":43.66971141599039}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v72hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22fu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnvcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611714,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2416}},"id":"chatcmpl-xAVOyN4zPYtOEpWpdabBJbPt4tL3otcp","timings":{"cache_n":2416,"prompt_n":478,"prompt_ms":420.088,"prompt_per_token_ms":0.8788451882845189,"prompt_per_second":1137.8568299975243,"predicted_n":3,"predicted_ms":43.37,"predicted_per_token_ms":14.456666666666665,"predicted_per_second":69.17223887479825}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "v72hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22fu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnvcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<thi"}}],"created":1798611715,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-uoWyEPGTxxnHRoihyg0hji1DBgWl4IFT","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":25.193,"prompt_per_token_ms":25.193,"prompt_per_second":39.69356567300441,"predicted_n":3,"predicted_ms":60.317,"predicted_per_token_ms":20.105666666666668,"predicted_per_second":49.73722167879703}}'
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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v72hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22fu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnvcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611715,"id":"chatcmpl-f5vEGGwfPWsX7ISFlRFnjN2Rvwl6T2oO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611715,"id":"chatcmpl-f5vEGGwfPWsX7ISFlRFnjN2Rvwl6T2oO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611715,"id":"chatcmpl-f5vEGGwfPWsX7ISFlRFnjN2Rvwl6T2oO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611715,"id":"chatcmpl-f5vEGGwfPWsX7ISFlRFnjN2Rvwl6T2oO","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":29.829,"prompt_per_token_ms":29.829,"prompt_per_second":33.524422541821714,"predicted_n":3,"predicted_ms":58.079,"predicted_per_token_ms":19.359666666666666,"predicted_per_second":51.65378191773274}}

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
    body: '{"model": "scripted", "max_tokens": 3, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "v72hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpxkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqof47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx22fu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggggelddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggggsnvcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611715,"id":"chatcmpl-pQEmikPirahVS1VqniRQNyQka6NB1tfY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611715,"id":"chatcmpl-pQEmikPirahVS1VqniRQNyQka6NB1tfY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611715,"id":"chatcmpl-pQEmikPirahVS1VqniRQNyQka6NB1tfY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611715,"id":"chatcmpl-pQEmikPirahVS1VqniRQNyQka6NB1tfY","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":2894,"total_tokens":2897,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":27.747,"prompt_per_token_ms":27.747,"prompt_per_second":36.03993224492738,"predicted_n":3,"predicted_ms":50.488,"predicted_per_token_ms":16.829333333333334,"predicted_per_second":59.420060212327684}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmh2hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbf47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6efu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4vcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611716,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2418}},"id":"chatcmpl-SQYX0AD3mdhMpuoQGu3p6z03YaOfb61b","timings":{"cache_n":2418,"prompt_n":476,"prompt_ms":526.798,"prompt_per_token_ms":1.106718487394958,"prompt_per_second":903.5721471987365,"predicted_n":5,"predicted_ms":154.379,"predicted_per_token_ms":30.875799999999998,"predicted_per_second":32.38782476891287}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vsmh2hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbf47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6efu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4vcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"a b <thi"}}],"created":1798611716,"model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"id":"chatcmpl-E0LJRWznxm2KqgYIaf5Xy5o7esNODidg","timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":42.592,"prompt_per_token_ms":42.592,"prompt_per_second":23.478587528174305,"predicted_n":5,"predicted_ms":158.423,"predicted_per_token_ms":31.6846,"predicted_per_second":31.561073833976128}}'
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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmh2hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbf47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6efu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4vcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611716,"id":"chatcmpl-knXnJfXo2x32XUPN4KPw3IkZ7cvqqGmS","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":42.669,"prompt_per_token_ms":42.669,"prompt_per_second":23.436218331809982,"predicted_n":5,"predicted_ms":116.519,"predicted_per_token_ms":23.303800000000003,"predicted_per_second":42.91145650065654}}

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
    body: '{"model": "scripted", "max_tokens": 5, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vsmh2hb3zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzpittkmpaqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqacbf47dxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx2p6efu3uggggggggggggggggggggggggggggggggggggggggggggggggggggggggejwqddllggggggggggggggggggggggggggggggggggggggggggggggggggggggggsff4vcurffffffffffffffffffffffffffffffffffffffffffffffffffffffffaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b"}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<thi"}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798611717,"id":"chatcmpl-FIjYrO826qSkvYAAA8xMFh5voW0x0hqz","model":"scripted.gguf","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":2894,"total_tokens":2899,"prompt_tokens_details":{"cached_tokens":2893}},"timings":{"cache_n":2893,"prompt_n":1,"prompt_ms":14.275,"prompt_per_token_ms":14.275,"prompt_per_second":70.05253940455341,"predicted_n":5,"predicted_ms":133.476,"predicted_per_token_ms":26.6952,"predicted_per_second":37.45991788785999}}

        data: [DONE]

...
