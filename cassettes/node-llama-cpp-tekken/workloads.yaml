# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 1
  script_encoding: 1
  recordings:
  - {provider: node-llama-cpp-tekken, protocol: stdio, model: scripted, version: 3.22.3, scripted: true, recorded_at: '2026-12-27T12:07:15Z', tokenizer: tekken_240911.json, release: 3}
  exchanges: 420
  cells:
    agent-search whole:
      fingerprint: 6653ade098a9
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-search stream:
      fingerprint: 6653ade098a9
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-calculator whole:
      fingerprint: fa6e3367939b
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-calculator stream:
      fingerprint: fa6e3367939b
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-quoted-input whole:
      fingerprint: ed8ec023204f
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-quoted-input stream:
      fingerprint: ed8ec023204f
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-json-input whole:
      fingerprint: 184a5941a79d
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-json-input stream:
      fingerprint: 184a5941a79d
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-bracketed whole:
      fingerprint: 5fd665831312
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-bracketed stream:
      fingerprint: 5fd665831312
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-blank-line whole:
      fingerprint: a6b1b3315215
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-blank-line stream:
      fingerprint: a6b1b3315215
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-final-answer whole:
      fingerprint: 139f781ae6e8
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-final-answer stream:
      fingerprint: 139f781ae6e8
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-final-list whole:
      fingerprint: fd61ccc4711a
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-final-list stream:
      fingerprint: fd61ccc4711a
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
        - "\n\tObservation:"
    agent-xml-call whole:
      fingerprint: 9a1e88172c9f
      recording: 0
      way: scripted
      stops:
      - [</function_calls>]
    agent-xml-call stream:
      fingerprint: 9a1e88172c9f
      recording: 0
      way: scripted
      stops:
      - [</function_calls>]
    agent-xml-none whole:
      fingerprint: 24649f5e4413
      recording: 0
      way: scripted
      stops:
      - [</function_calls>]
    agent-xml-none stream:
      fingerprint: 24649f5e4413
      recording: 0
      way: scripted
      stops:
      - [</function_calls>]
    agent-search-tag whole:
      fingerprint: 9e0ef8e0fc06
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-search-tag stream:
      fingerprint: 9e0ef8e0fc06
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-answer-tag whole:
      fingerprint: 394d32b34c5d
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-answer-tag stream:
      fingerprint: 394d32b34c5d
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-answer-sentence whole:
      fingerprint: a2720b8511e6
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-answer-sentence stream:
      fingerprint: a2720b8511e6
      recording: 0
      way: scripted
      stops:
      - [</answer>, </search>]
    agent-code-step whole:
      fingerprint: d0eea001df5c
      recording: 0
      way: scripted
      stops:
      - [<end_code>, 'Observation:', 'Calling tools:']
    agent-code-step stream:
      fingerprint: d0eea001df5c
      recording: 0
      way: scripted
      stops:
      - [<end_code>, 'Observation:', 'Calling tools:']
    agent-code-no-marker whole:
      fingerprint: e2d6895841a2
      recording: 0
      way: scripted
      stops:
      - [<end_code>, 'Observation:', 'Calling tools:']
    agent-code-no-marker stream:
      fingerprint: e2d6895841a2
      recording: 0
      way: scripted
      stops:
      - [<end_code>, 'Observation:', 'Calling tools:']
    agent-long-thought whole:
      fingerprint: faed92ae2c3c
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-long-thought stream:
      fingerprint: faed92ae2c3c
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-cut-input whole:
      fingerprint: fcf209a00e32
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    agent-cut-input stream:
      fingerprint: fcf209a00e32
      recording: 0
      way: scripted
      stops:
      - - "\nObservation:"
    chat-greeting whole:
      fingerprint: 971d74556f9b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-greeting stream:
      fingerprint: 971d74556f9b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-statement whole:
      fingerprint: 1854f402c71b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-statement stream:
      fingerprint: 1854f402c71b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-no-punctuation whole:
      fingerprint: db8658bff3cf
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-no-punctuation stream:
      fingerprint: db8658bff3cf
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-two-paragraphs whole:
      fingerprint: b76b02dad54d
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-two-paragraphs stream:
      fingerprint: b76b02dad54d
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-own-end whole:
      fingerprint: 0baed570f4d7
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-own-end stream:
      fingerprint: 0baed570f4d7
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-emoji whole:
      fingerprint: 1415e88e90e7
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-emoji stream:
      fingerprint: 1415e88e90e7
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-human whole:
      fingerprint: 563bb6b568c4
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-human stream:
      fingerprint: 563bb6b568c4
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-human-list whole:
      fingerprint: 39f58cfdbeab
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-human-list stream:
      fingerprint: 39f58cfdbeab
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-human-end whole:
      fingerprint: b7ea172addeb
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-human-end stream:
      fingerprint: b7ea172addeb
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-speakers whole:
      fingerprint: 952af5437846
      recording: 0
      way: scripted
      stops:
      - ['User:', 'Assistant:']
    chat-speakers stream:
      fingerprint: 952af5437846
      recording: 0
      way: scripted
      stops:
      - ['User:', 'Assistant:']
    chat-speakers-newline whole:
      fingerprint: 23e617608d40
      recording: 0
      way: scripted
      stops:
      - ['User:', 'Assistant:']
    chat-speakers-newline stream:
      fingerprint: 23e617608d40
      recording: 0
      way: scripted
      stops:
      - ['User:', 'Assistant:']
    chat-instruction whole:
      fingerprint: 66db48c1340f
      recording: 0
      way: scripted
      stops:
      - ['### Instruction:', '### Response:']
    chat-instruction stream:
      fingerprint: 66db48c1340f
      recording: 0
      way: scripted
      stops:
      - ['### Instruction:', '### Response:']
    chat-heading whole:
      fingerprint: 6690c9e36632
      recording: 0
      way: scripted
      stops:
      - ['### Instruction:', '### Response:']
    chat-heading stream:
      fingerprint: 6690c9e36632
      recording: 0
      way: scripted
      stops:
      - ['### Instruction:', '### Response:']
    chat-support whole:
      fingerprint: a05fab675350
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
        - "\nAgent:"
    chat-support stream:
      fingerprint: a05fab675350
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
        - "\nAgent:"
    chat-support-mention whole:
      fingerprint: 8d7390841d4c
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
        - "\nAgent:"
    chat-support-mention stream:
      fingerprint: 8d7390841d4c
      recording: 0
      way: scripted
      stops:
      - - "\nCustomer:"
        - "\nAgent:"
    chat-role-play whole:
      fingerprint: 1beaa52df822
      recording: 0
      way: scripted
      stops:
      - - "\nYou:"
        - "\n\n\n"
    chat-role-play stream:
      fingerprint: 1beaa52df822
      recording: 0
      way: scripted
      stops:
      - - "\nYou:"
        - "\n\n\n"
    chat-cut-story whole:
      fingerprint: 8dc5ae50a1fe
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-cut-story stream:
      fingerprint: 8dc5ae50a1fe
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    chat-cut-steps whole:
      fingerprint: 1e6b71cd7741
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-cut-steps stream:
      fingerprint: 1e6b71cd7741
      recording: 0
      way: scripted
      stops:
      - - "\n\nHuman:"
    chat-cut-paragraphs whole:
      fingerprint: 5a26d562529b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {held-text-lost: 4}
    chat-cut-paragraphs whole at-limit:
      fingerprint: 5a26d562529b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      varies: [chat-cut-paragraphs whole, at-limit, whole, '{"id":"chat-cut-paragraphs","emits":["Both"," are"," good"," choices",".\n","The"," first"," is"," lighter",".\n","The"," second"," lasts"," longer",".\n","User",":"," Thanks"],"stop":["\nUser:"]}']
    chat-cut-paragraphs whole stop-text:
      fingerprint: 5a26d562529b
      recording: 0
      way: scripted
      stops:
      - [JPWQVM]
      spelling:
        '20615651': ['2061', '56', '51']
        2063686f69635157: [2063686f, '6963', '51', '57']
        '546851': ['5468', '51']
        '206669565774': ['206669', '56', '57', '74']
        '206957': ['2069', '57']
        206c696768745156: [206c69676874, '51', '56']
        205751636f6e64: ['2057', '51', 636f6e64]
        206c61577457: [206c61, '57', '74', '57']
        206c6f6e675156: [206c6f6e67, '51', '56']
        '50575156': ['5057', '51', '56']
        205468616e6b57: [205468616e6b, '57']
      varies: [chat-cut-paragraphs whole, stop-text, whole, '{"id":"chat-cut-paragraphs","emits":[{"bytes":"426f7468"},{"bytes":"20615651"},{"bytes":"20676f6f64"},{"bytes":"2063686f69635157"},{"bytes":"2e4a"},{"bytes":"546851"},{"bytes":"206669565774"},{"bytes":"206957"},{"bytes":"206c696768745156"},{"bytes":"2e4a"},{"bytes":"546851"},{"bytes":"205751636f6e64"},{"bytes":"206c61577457"},{"bytes":"206c6f6e675156"},{"bytes":"2e4a"},{"bytes":"50575156"},{"bytes":"4d"},{"bytes":"205468616e6b57"}],"stop":["JPWQVM"],"max_tokens":5}']
    chat-cut-paragraphs stream:
      fingerprint: 5a26d562529b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      backing: {held-text-lost: 5}
    code-next-function whole:
      fingerprint: be313df1eaa4
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-next-function stream:
      fingerprint: be313df1eaa4
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-next-class whole:
      fingerprint: a9d433a1af38
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-next-class stream:
      fingerprint: a9d433a1af38
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-main-guard whole:
      fingerprint: 3e2f8a7af043
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-main-guard stream:
      fingerprint: 3e2f8a7af043
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-comment whole:
      fingerprint: 7e5d606132c0
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-comment stream:
      fingerprint: 7e5d606132c0
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-inner-if whole:
      fingerprint: f06091685562
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-inner-if stream:
      fingerprint: f06091685562
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-own-end whole:
      fingerprint: 0bdcd29510b3
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-own-end stream:
      fingerprint: 0bdcd29510b3
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
    code-line whole:
      fingerprint: 05bde19c4930
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-line stream:
      fingerprint: 05bde19c4930
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-line-colon whole:
      fingerprint: 7a680fa3d41b
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-line-colon stream:
      fingerprint: 7a680fa3d41b
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-line-semicolon whole:
      fingerprint: c4e96b540ce8
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-line-semicolon stream:
      fingerprint: c4e96b540ce8
      recording: 0
      way: scripted
      stops:
      - - "\n"
    code-block whole:
      fingerprint: 50ae30bc49d1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    code-block stream:
      fingerprint: 50ae30bc49d1
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    code-block-brace whole:
      fingerprint: e7137368ac05
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    code-block-brace stream:
      fingerprint: e7137368ac05
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    code-sql whole:
      fingerprint: 564d287291e7
      recording: 0
      way: scripted
      stops:
      - [;]
    code-sql stream:
      fingerprint: 564d287291e7
      recording: 0
      way: scripted
      stops:
      - [;]
    code-sql-call whole:
      fingerprint: 02dc87422731
      recording: 0
      way: scripted
      stops:
      - [;]
    code-sql-call stream:
      fingerprint: 02dc87422731
      recording: 0
      way: scripted
      stops:
      - [;]
    code-sql-string whole:
      fingerprint: c5ca00f13b75
      recording: 0
      way: scripted
      stops:
      - [;]
    code-sql-string stream:
      fingerprint: c5ca00f13b75
      recording: 0
      way: scripted
      stops:
      - [;]
    code-javascript whole:
      fingerprint: 3e7960fbcc83
      recording: 0
      way: scripted
      stops:
      - - "\n}"
        - "\nfunction"
    code-javascript stream:
      fingerprint: 3e7960fbcc83
      recording: 0
      way: scripted
      stops:
      - - "\n}"
        - "\nfunction"
    code-shell-fence whole:
      fingerprint: e87ac4776e70
      recording: 0
      way: scripted
      stops:
      - ['```']
    code-shell-fence stream:
      fingerprint: e87ac4776e70
      recording: 0
      way: scripted
      stops:
      - ['```']
    code-python-fence whole:
      fingerprint: 0d9da0cb551f
      recording: 0
      way: scripted
      stops:
      - ['```']
    code-python-fence stream:
      fingerprint: 0d9da0cb551f
      recording: 0
      way: scripted
      stops:
      - ['```']
    code-cut-loop whole:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
      backing: {held-text-lost: 6}
    code-cut-loop whole many-stops:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
      varies: [code-cut-loop whole, many-stops, whole, '{"id":"code-cut-loop","emits":["   "," seen"," ="," set","()\n","   "," for"," x"," in"," xs",":\n","       "," if"," x"," in"," seen",":\n","           "," return"," True"],"stop":["\nclass","\ndef"],"max_tokens":11}']
    code-cut-loop whole list-order:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nif"
        - "\n#"
        - "\ndef"
        - "\nclass"
      varies: [code-cut-loop whole, list-order, whole, '{"id":"code-cut-loop","emits":["   "," seen"," ="," set","()\n","   "," for"," x"," in"," xs",":\n","       "," if"," x"," in"," seen",":\n","           "," return"," True"],"stop":["\nif","\n#","\ndef","\nclass"],"max_tokens":11}']
    code-cut-loop whole several-stops:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
      varies: [code-cut-loop whole, several-stops, whole, '{"id":"code-cut-loop","emits":["   "," seen"," ="," set","()\n","   "," for"," x"," in"," xs",":\n","       "," if"," x"," in"," seen",":\n","           "," return"," True"],"stop":["\nclass"],"max_tokens":11}']
    code-cut-loop whole at-limit:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
      varies: [code-cut-loop whole, at-limit, whole, '{"id":"code-cut-loop","emits":["   "," seen"," ="," set","()\n","   "," for"," x"," in"," xs",":\n","       "," if"," x"," in"," seen",":\n","           "," return"," True"],"stop":["\nclass","\ndef","\n#","\nif"]}']
    code-cut-loop whole stop-text:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - [BJVHWW, BKMP, BG, BQP]
      spelling:
        20574d4d6e: ['2057', 4d4d, 6e]
        20574d74: [20574d, '74']
        '282942': ['2829', '42']
        20516e: ['2051', 6e]
        '207857': ['2078', '57']
        3a42: [3a, '42']
        '205150': ['2051', '50']
        20724d7475726e: ['2072', 4d, 7475726e]
        205472754d: ['20547275', 4d]
      varies: [code-cut-loop whole, stop-text, whole, '{"id":"code-cut-loop","emits":[{"bytes":"202020"},{"bytes":"20574d4d6e"},{"bytes":"203d"},{"bytes":"20574d74"},{"bytes":"282942"},{"bytes":"202020"},{"bytes":"20506f72"},{"bytes":"2078"},{"bytes":"20516e"},{"bytes":"207857"},{"bytes":"3a42"},{"bytes":"20202020202020"},{"bytes":"205150"},{"bytes":"2078"},{"bytes":"20516e"},{"bytes":"20574d4d6e"},{"bytes":"3a42"},{"bytes":"2020202020202020202020"},{"bytes":"20724d7475726e"},{"bytes":"205472754d"}],"stop":["BJVHWW","BKMP","BG","BQP"],"max_tokens":11}']
    code-cut-loop stream:
      fingerprint: 79343b26be82
      recording: 0
      way: scripted
      stops:
      - - "\nclass"
        - "\ndef"
        - "\n#"
        - "\nif"
      backing: {held-text-lost: 7}
    code-cut-query whole:
      fingerprint: 685d95f40126
      recording: 0
      way: scripted
      stops:
      - [;]
    code-cut-query stream:
      fingerprint: 685d95f40126
      recording: 0
      way: scripted
      stops:
      - [;]
    shot-capital whole:
      fingerprint: 4e23cec4945a
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-capital stream:
      fingerprint: 4e23cec4945a
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-sentence whole:
      fingerprint: 27409b701794
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-sentence stream:
      fingerprint: 27409b701794
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-blank-line whole:
      fingerprint: 2bcd5bb8eaf7
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-blank-line stream:
      fingerprint: 2bcd5bb8eaf7
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-own-end whole:
      fingerprint: 7dd2182fdd5a
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-own-end stream:
      fingerprint: 7dd2182fdd5a
      recording: 0
      way: scripted
      stops:
      - - "\nQ:"
    shot-arithmetic whole:
      fingerprint: 46f33fe56a75
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-arithmetic stream:
      fingerprint: 46f33fe56a75
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-worked whole:
      fingerprint: 99024c6d4745
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-worked stream:
      fingerprint: 99024c6d4745
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-same-line whole:
      fingerprint: 551e7ab0859e
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-same-line stream:
      fingerprint: 551e7ab0859e
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-label whole:
      fingerprint: 4920c3d7a66b
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-label stream:
      fingerprint: 4920c3d7a66b
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-translation whole:
      fingerprint: 10036b599851
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-translation stream:
      fingerprint: 10036b599851
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-entities whole:
      fingerprint: 98e50f37c473
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-entities stream:
      fingerprint: 98e50f37c473
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-separator whole:
      fingerprint: e7f007e2c61f
      recording: 0
      way: scripted
      stops:
      - ['###']
    shot-separator stream:
      fingerprint: e7f007e2c61f
      recording: 0
      way: scripted
      stops:
      - ['###']
    shot-separator-inline whole:
      fingerprint: 1e8ea0f423af
      recording: 0
      way: scripted
      stops:
      - ['###']
    shot-separator-inline stream:
      fingerprint: 1e8ea0f423af
      recording: 0
      way: scripted
      stops:
      - ['###']
    shot-rule whole:
      fingerprint: 982d0600fa93
      recording: 0
      way: scripted
      stops:
      - - "\n---"
    shot-rule stream:
      fingerprint: 982d0600fa93
      recording: 0
      way: scripted
      stops:
      - - "\n---"
    shot-rule-bullets whole:
      fingerprint: ee9958cee71a
      recording: 0
      way: scripted
      stops:
      - - "\n---"
    shot-rule-bullets stream:
      fingerprint: ee9958cee71a
      recording: 0
      way: scripted
      stops:
      - - "\n---"
    shot-short-answer whole:
      fingerprint: 614650442c4e
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
    shot-short-answer stream:
      fingerprint: 614650442c4e
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
    shot-short-number whole:
      fingerprint: c9908243f023
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
    shot-short-number stream:
      fingerprint: c9908243f023
      recording: 0
      way: scripted
      stops:
      - - .
        - "\n"
    shot-cut-reasoning whole:
      fingerprint: fd050607c469
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-cut-reasoning stream:
      fingerprint: fd050607c469
      recording: 0
      way: scripted
      stops:
      - - 'Question:'
        - "\n\n"
    shot-cut-label whole:
      fingerprint: 1bf6a19c971c
      recording: 0
      way: scripted
      stops:
      - - "\n"
    shot-cut-label stream:
      fingerprint: 1bf6a19c971c
      recording: 0
      way: scripted
      stops:
      - - "\n"
    json-object whole:
      fingerprint: 3dea39d7f3b0
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-object stream:
      fingerprint: 3dea39d7f3b0
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-indented whole:
      fingerprint: 4283d3b96271
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-indented stream:
      fingerprint: 4283d3b96271
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-array whole:
      fingerprint: cf42f0df954c
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-array stream:
      fingerprint: cf42f0df954c
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-nested whole:
      fingerprint: 86613336b99a
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-nested stream:
      fingerprint: 86613336b99a
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-backticks whole:
      fingerprint: 0e98aa7ec46e
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-backticks stream:
      fingerprint: 0e98aa7ec46e
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-bare-fence whole:
      fingerprint: 998ab943e5d8
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-bare-fence stream:
      fingerprint: 998ab943e5d8
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-same-line whole:
      fingerprint: 7cc7a9229ba6
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-same-line stream:
      fingerprint: 7cc7a9229ba6
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-accents whole:
      fingerprint: d2d0987ed71d
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-accents stream:
      fingerprint: d2d0987ed71d
      recording: 0
      way: scripted
      stops:
      - ['```']
    json-tag whole:
      fingerprint: 5aa0a11c3077
      recording: 0
      way: scripted
      stops:
      - [</json>]
    json-tag stream:
      fingerprint: 5aa0a11c3077
      recording: 0
      way: scripted
      stops:
      - [</json>]
    json-tag-lines whole:
      fingerprint: 1a5f5d3ca940
      recording: 0
      way: scripted
      stops:
      - [</json>]
    json-tag-lines stream:
      fingerprint: 1a5f5d3ca940
      recording: 0
      way: scripted
      stops:
      - [</json>]
    json-unfenced whole:
      fingerprint: 39d28597f232
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-unfenced stream:
      fingerprint: 39d28597f232
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-cut-object whole:
      fingerprint: 5477489d0abc
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    json-cut-object stream:
      fingerprint: 5477489d0abc
      recording: 0
      way: scripted
      stops:
      - - "\n```"
    language-french whole:
      fingerprint: 4ab43b2d6a6c
      recording: 0
      way: scripted
      stops:
      - - "\nUtilisateur :"
    language-french stream:
      fingerprint: 4ab43b2d6a6c
      recording: 0
      way: scripted
      stops:
      - - "\nUtilisateur :"
    language-german whole:
      fingerprint: 21894d7bf934
      recording: 0
      way: scripted
      stops:
      - - "\nFrage:"
    language-german stream:
      fingerprint: 21894d7bf934
      recording: 0
      way: scripted
      stops:
      - - "\nFrage:"
    language-spanish whole:
      fingerprint: b6927634babf
      recording: 0
      way: scripted
      stops:
      - - "\nUsuario:"
    language-spanish stream:
      fingerprint: b6927634babf
      recording: 0
      way: scripted
      stops:
      - - "\nUsuario:"
    language-russian whole:
      fingerprint: 8a71f731d2b4
      recording: 0
      way: scripted
      stops:
      - - "\nПользователь:"
    language-russian stream:
      fingerprint: 8a71f731d2b4
      recording: 0
      way: scripted
      stops:
      - - "\nПользователь:"
    language-chinese-turn whole:
      fingerprint: 056b3bfadc4c
      recording: 0
      way: scripted
      stops:
      - - "\n用户："
    language-chinese-turn stream:
      fingerprint: 056b3bfadc4c
      recording: 0
      way: scripted
      stops:
      - - "\n用户："
    language-chinese-sentence whole:
      fingerprint: f8b93c6937a6
      recording: 0
      way: scripted
      stops:
      - [。]
    language-chinese-sentence stream:
      fingerprint: f8b93c6937a6
      recording: 0
      way: scripted
      stops:
      - [。]
    language-chinese-question whole:
      fingerprint: 63391bd15883
      recording: 0
      way: scripted
      stops:
      - - 问题：
        - "\n\n"
    language-chinese-question stream:
      fingerprint: 63391bd15883
      recording: 0
      way: scripted
      stops:
      - - 问题：
        - "\n\n"
    language-japanese-turn whole:
      fingerprint: 93a9356feb52
      recording: 0
      way: scripted
      stops:
      - - "\nユーザー:"
    language-japanese-turn stream:
      fingerprint: 93a9356feb52
      recording: 0
      way: scripted
      stops:
      - - "\nユーザー:"
    language-japanese-quote whole:
      fingerprint: e23848f4fbe4
      recording: 0
      way: scripted
      stops:
      - [」]
    language-japanese-quote stream:
      fingerprint: e23848f4fbe4
      recording: 0
      way: scripted
      stops:
      - [」]
    language-korean whole:
      fingerprint: dff725a0fdea
      recording: 0
      way: scripted
      stops:
      - - "\n사용자:"
    language-korean stream:
      fingerprint: dff725a0fdea
      recording: 0
      way: scripted
      stops:
      - - "\n사용자:"
    language-arabic whole:
      fingerprint: 7308edc59ed4
      recording: 0
      way: scripted
      stops:
      - - "\nالمستخدم:"
    language-arabic stream:
      fingerprint: 7308edc59ed4
      recording: 0
      way: scripted
      stops:
      - - "\nالمستخدم:"
    language-hindi whole:
      fingerprint: fe30cd5715e5
      recording: 0
      way: scripted
      stops:
      - [।]
    language-hindi stream:
      fingerprint: fe30cd5715e5
      recording: 0
      way: scripted
      stops:
      - [।]
    language-thai whole:
      fingerprint: 8324d55703ea
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    language-thai stream:
      fingerprint: 8324d55703ea
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
    language-cut-chinese whole:
      fingerprint: 7c061cc4c9c1
      recording: 0
      way: scripted
      stops:
      - - "\n用户："
    language-cut-chinese stream:
      fingerprint: 7c061cc4c9c1
      recording: 0
      way: scripted
      stops:
      - - "\n用户："
    language-cut-french whole:
      fingerprint: 9a11909032df
      recording: 0
      way: scripted
      stops:
      - - "\nUtilisateur :"
    language-cut-french stream:
      fingerprint: 9a11909032df
      recording: 0
      way: scripted
      stops:
      - - "\nUtilisateur :"
interactions:
- stopcheck:
    cells: [agent-search whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is for con e r m s b to m c s e for to st r s n m for r g e g g g t t t t t t t t t t t t t t t t in p a w n o de m for to l a be be l r a for de be r w a of t t t t t t t t t t t t t t t t t t t t t t t t s c a a s a c a for a o a p t o n a for c t d a a and a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20706f70756c6174696f6e", "206f66", "204c796f6e", "2e0a", "416374696f6e", "3a", "20736561726368", "0a", "416374696f6e", "20496e707574", "3a", "204c796f6e", "20706f70756c6174696f6e", "0a", "4f6273657276", "6174696f6e", "3a", "2041626f7574", "20", "35", "32", "30", "2c", "30", "30", "30"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I need the population of Lyon.\nAction: search\nAction Input: Lyon population\nObservation: About 520,000"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-search whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is for con e r m s b to m c s e for to st r s n m for r g e g g g t t t t t t t t t t t t t t t t in p a w n o de m for to l a be be l r a for de be r w a of t t t t t t t t t t t t t t t t t t t t t t t t s c a a s a c a for a o a p t o n a for c t d a a and a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20706f70756c6174696f6e", "206f66", "204c796f6e", "2e0a", "416374696f6e", "3a", "20736561726368", "0a", "416374696f6e", "20496e707574", "3a", "204c796f6e", "20706f70756c6174696f6e", "0a", "4f6273657276", "6174696f6e", "3a", "2041626f7574", "20", "35", "32", "30", "2c", "30", "30", "30"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I need the population of Lyon.\nAction: search\nAction Input: Lyon population"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-search stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is for con e r m s b to m c s e for to st r s n m for r g e g g g t t t t t t t t t t t t t t t t in p a w n o de m for to l a be be l r a for de be r w a of t t t t t t t t t t t t t t t t t t t t t t t t s c a a s a c a for a o a p t o n a for c t d a a and a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20706f70756c6174696f6e", "206f66", "204c796f6e", "2e0a", "416374696f6e", "3a", "20736561726368", "0a", "416374696f6e", "20496e707574", "3a", "204c796f6e", "20706f70756c6174696f6e", "0a", "4f6273657276", "6174696f6e", "3a", "2041626f7574", "20", "35", "32", "30", "2c", "30", "30", "30"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" need"}
        {"delta":" the"}
        {"delta":" population"}
        {"delta":" of"}
        {"delta":" Lyon"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" search"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" Lyon"}
        {"delta":" population"}
        {"delta":"\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" About"}
        {"delta":" "}
        {"delta":"5"}
        {"delta":"2"}
        {"delta":"0"}
        {"delta":","}
        {"delta":"0"}
        {"delta":"0"}
        {"delta":"0"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-search stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is for con e r m s b to m c s e for to st r s n m for r g e g g g t t t t t t t t t t t t t t t t in p a w n o de m for to l a be be l r a for de be r w a of t t t t t t t t t t t t t t t t t t t t t t t t s c a a s a c a for a o a p t o n a for c t d a a and a a a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20706f70756c6174696f6e", "206f66", "204c796f6e", "2e0a", "416374696f6e", "3a", "20736561726368", "0a", "416374696f6e", "20496e707574", "3a", "204c796f6e", "20706f70756c6174696f6e", "0a", "4f6273657276", "6174696f6e", "3a", "2041626f7574", "20", "35", "32", "30", "2c", "30", "30", "30"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" need"}
        {"delta":" the"}
        {"delta":" population"}
        {"delta":" of"}
        {"delta":" Lyon"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" search"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" Lyon"}
        {"delta":" population"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-calculator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to con in r m s f to m c s m re r e m con st to st r s m st g t t t t t t t t t t t t t t t t t t t t in p a w e to to l a re be l r a t t t w t t t be r w a t t t a t t t t t t t t t t t t t t t t t t t s c a a s v a o a p t o n a a a a a a a a t d a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "2073686f756c64", "206d756c7469706c79", "2e0a", "416374696f6e", "3a", "2063616c63756c61746f72", "0a", "416374696f6e", "20496e707574", "3a", "20", "31", "32", "202a", "20", "33", "34", "0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "30", "38"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I should multiply.\nAction: calculator\nAction Input: 12 * 34\nObservation: 408"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-calculator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to con in r m s f to m c s m re r e m con st to st r s m st g t t t t t t t t t t t t t t t t t t t t in p a w e to to l a re be l r a t t t w t t t be r w a t t t a t t t t t t t t t t t t t t t t t t t s c a a s v a o a p t o n a a a a a a a a t d a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "2073686f756c64", "206d756c7469706c79", "2e0a", "416374696f6e", "3a", "2063616c63756c61746f72", "0a", "416374696f6e", "20496e707574", "3a", "20", "31", "32", "202a", "20", "33", "34", "0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "30", "38"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I should multiply.\nAction: calculator\nAction Input: 12 * 34"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-calculator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to con in r m s f to m c s m re r e m con st to st r s m st g t t t t t t t t t t t t t t t t t t t t in p a w e to to l a re be l r a t t t w t t t be r w a t t t a t t t t t t t t t t t t t t t t t t t s c a a s v a o a p t o n a a a a a a a a t d a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "2073686f756c64", "206d756c7469706c79", "2e0a", "416374696f6e", "3a", "2063616c63756c61746f72", "0a", "416374696f6e", "20496e707574", "3a", "20", "31", "32", "202a", "20", "33", "34", "0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "30", "38"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" should"}
        {"delta":" multiply"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" calculator"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"2"}
        {"delta":" *"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"4"}
        {"delta":"\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"0"}
        {"delta":"8"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-calculator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to con in r m s f to m c s m re r e m con st to st r s m st g t t t t t t t t t t t t t t t t t t t t in p a w e to to l a re be l r a t t t w t t t be r w a t t t a t t t t t t t t t t t t t t t t t t t s c a a s v a o a p t o n a a a a a a a a t d a a a a a a t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "2073686f756c64", "206d756c7469706c79", "2e0a", "416374696f6e", "3a", "2063616c63756c61746f72", "0a", "416374696f6e", "20496e707574", "3a", "20", "31", "32", "202a", "20", "33", "34", "0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "30", "38"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" should"}
        {"delta":" multiply"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" calculator"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"2"}
        {"delta":" *"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"4"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-quoted-input whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s for to m c s th is r h a st r s e r con p l and v t t t t t t t t t t t t t t t t t t t t t t t t t t l a u be l r a in s be be the r w a a be s be o v t t t t t t t t t t t t t t t t t t t t t t t t t t t o a of t o n a a d a m s d a a de a a d a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "206c6f6f6b7570", "0a", "416374696f6e", "20496e707574", "3a", "2022", "726566", "756e64", "20706f6c696379", "220a", "4f6273657276", "6174696f6e", "3a", "20526566", "756e64", "73", "2074616b65", "2061", "207765656b", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: lookup\nAction Input: \"refund policy\"\nObservation: Refunds take a week."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-quoted-input whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s for to m c s th is r h a st r s e r con p l and v t t t t t t t t t t t t t t t t t t t t t t t t t t l a u be l r a in s be be the r w a a be s be o v t t t t t t t t t t t t t t t t t t t t t t t t t t t o a of t o n a a d a m s d a a de a a d a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "206c6f6f6b7570", "0a", "416374696f6e", "20496e707574", "3a", "2022", "726566", "756e64", "20706f6c696379", "220a", "4f6273657276", "6174696f6e", "3a", "20526566", "756e64", "73", "2074616b65", "2061", "207765656b", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: lookup\nAction Input: \"refund policy\""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-quoted-input stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s for to m c s th is r h a st r s e r con p l and v t t t t t t t t t t t t t t t t t t t t t t t t t t l a u be l r a in s be be the r w a a be s be o v t t t t t t t t t t t t t t t t t t t t t t t t t t t o a of t o n a a d a m s d a a de a a d a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "206c6f6f6b7570", "0a", "416374696f6e", "20496e707574", "3a", "2022", "726566", "756e64", "20706f6c696379", "220a", "4f6273657276", "6174696f6e", "3a", "20526566", "756e64", "73", "2074616b65", "2061", "207765656b", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" lookup"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" \""}
        {"delta":"ref"}
        {"delta":"und"}
        {"delta":" policy"}
        {"delta":"\"\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" Ref"}
        {"delta":"und"}
        {"delta":"s"}
        {"delta":" take"}
        {"delta":" a"}
        {"delta":" week"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-quoted-input stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s for to m c s th is r h a st r s e r con p l and v t t t t t t t t t t t t t t t t t t t t t t t t t t l a u be l r a in s be be the r w a a be s be o v t t t t t t t t t t t t t t t t t t t t t t t t t t t o a of t o n a a d a m s d a a de a a d a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "206c6f6f6b7570", "0a", "416374696f6e", "20496e707574", "3a", "2022", "726566", "756e64", "20706f6c696379", "220a", "4f6273657276", "6174696f6e", "3a", "20526566", "756e64", "73", "2074616b65", "2061", "207765656b", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" lookup"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" \""}
        {"delta":"ref"}
        {"delta":"und"}
        {"delta":" policy"}
        {"delta":"\""}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-json-input whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s p to m c s de and con th w to f st r s to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a con be l r a b th u in c con st r w a re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a h t o n a h st s a to a d d a a n u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "2077656174686572", "0a", "416374696f6e", "20496e707574", "3a", "207b22", "63697479", "223a", "2022", "4f73", "6c6f", "227d0a", "4f6273657276", "6174696f6e", "3a", "204c69676874", "20736e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: weather\nAction Input: {\"city\": \"Oslo\"}\nObservation: Light snow"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-json-input whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s p to m c s de and con th w to f st r s to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a con be l r a b th u in c con st r w a re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a h t o n a h st s a to a d d a a n u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "2077656174686572", "0a", "416374696f6e", "20496e707574", "3a", "207b22", "63697479", "223a", "2022", "4f73", "6c6f", "227d0a", "4f6273657276", "6174696f6e", "3a", "204c69676874", "20736e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: weather\nAction Input: {\"city\": \"Oslo\"}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-json-input stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s p to m c s de and con th w to f st r s to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a con be l r a b th u in c con st r w a re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a h t o n a h st s a to a d d a a n u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "2077656174686572", "0a", "416374696f6e", "20496e707574", "3a", "207b22", "63697479", "223a", "2022", "4f73", "6c6f", "227d0a", "4f6273657276", "6174696f6e", "3a", "204c69676874", "20736e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" weather"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" {\""}
        {"delta":"city"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Os"}
        {"delta":"lo"}
        {"delta":"\"}\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" Light"}
        {"delta":" snow"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-json-input stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s p to m c s de and con th w to f st r s to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a con be l r a b th u in c con st r w a re the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a h t o n a h st s a to a d d a a n u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "2077656174686572", "0a", "416374696f6e", "20496e707574", "3a", "207b22", "63697479", "223a", "2022", "4f73", "6c6f", "227d0a", "4f6273657276", "6174696f6e", "3a", "204c69676874", "20736e6f77"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" weather"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" {\""}
        {"delta":"city"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Os"}
        {"delta":"lo"}
        {"delta":"\"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-bracketed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s m is th of r m s con d o to o b c st r s e to and l in t t t t t t t t t t t t t t t t t t t t t t t in p a f o is d to l a w s f the f a p r w a c the b o be t t t t t t t t t t t t t t t t t t t t t t t s c a e a b s a o a and a con o a v de d a a and o a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2046696e64", "20746865", "206469726563746f72", "206669727374", "2e0a", "416374696f6e", "3a", "20536561726368", "5b", "56657274", "69676f", "2028", "66696c6d", "295d0a", "4f6273657276", "6174696f6e", "3a", "2056657274", "69676f", "206973", "2061", "2066696c6d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: Find the director first.\nAction: Search[Vertigo (film)]\nObservation: Vertigo is a film"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-bracketed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s m is th of r m s con d o to o b c st r s e to and l in t t t t t t t t t t t t t t t t t t t t t t t in p a f o is d to l a w s f the f a p r w a c the b o be t t t t t t t t t t t t t t t t t t t t t t t s c a e a b s a o a and a con o a v de d a a and o a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2046696e64", "20746865", "206469726563746f72", "206669727374", "2e0a", "416374696f6e", "3a", "20536561726368", "5b", "56657274", "69676f", "2028", "66696c6d", "295d0a", "4f6273657276", "6174696f6e", "3a", "2056657274", "69676f", "206973", "2061", "2066696c6d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: Find the director first.\nAction: Search[Vertigo (film)]"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-bracketed stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s m is th of r m s con d o to o b c st r s e to and l in t t t t t t t t t t t t t t t t t t t t t t t in p a f o is d to l a w s f the f a p r w a c the b o be t t t t t t t t t t t t t t t t t t t t t t t s c a e a b s a o a and a con o a v de d a a and o a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2046696e64", "20746865", "206469726563746f72", "206669727374", "2e0a", "416374696f6e", "3a", "20536561726368", "5b", "56657274", "69676f", "2028", "66696c6d", "295d0a", "4f6273657276", "6174696f6e", "3a", "2056657274", "69676f", "206973", "2061", "2066696c6d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" Find"}
        {"delta":" the"}
        {"delta":" director"}
        {"delta":" first"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" Search"}
        {"delta":"["}
        {"delta":"Vert"}
        {"delta":"igo"}
        {"delta":" ("}
        {"delta":"film"}
        {"delta":")]\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" Vert"}
        {"delta":"igo"}
        {"delta":" is"}
        {"delta":" a"}
        {"delta":" film"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-bracketed stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s m is th of r m s con d o to o b c st r s e to and l in t t t t t t t t t t t t t t t t t t t t t t t in p a f o is d to l a w s f the f a p r w a c the b o be t t t t t t t t t t t t t t t t t t t t t t t s c a e a b s a o a and a con o a v de d a a and o a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2046696e64", "20746865", "206469726563746f72", "206669727374", "2e0a", "416374696f6e", "3a", "20536561726368", "5b", "56657274", "69676f", "2028", "66696c6d", "295d0a", "4f6273657276", "6174696f6e", "3a", "2056657274", "69676f", "206973", "2061", "2066696c6d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" Find"}
        {"delta":" the"}
        {"delta":" director"}
        {"delta":" first"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" Search"}
        {"delta":"["}
        {"delta":"Vert"}
        {"delta":"igo"}
        {"delta":" ("}
        {"delta":"film"}
        {"delta":")]"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-blank-line whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s to de to m c s u p and st r s con con and p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a m a be l r a th p o r w a n o b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a d w t o n a of l a d a a a d a f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "2072656164", "5f66696c65", "0a", "416374696f6e", "20496e707574", "3a", "206e6f746573", "2e747874", "0a0a", "4f6273657276", "6174696f6e", "3a", "20546865", "2066696c65", "206973", "20656d707479", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: read_file\nAction Input: notes.txt\n\nObservation: The file is empty."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s to de to m c s u p and st r s con con and p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a m a be l r a th p o r w a n o b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a d w t o n a of l a d a a a d a f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": false, "tokens": ["416374696f6e", "3a", "2072656164", "5f66696c65", "0a", "416374696f6e", "20496e707574", "3a", "206e6f746573", "2e747874", "0a0a", "4f6273657276", "6174696f6e", "3a", "20546865", "2066696c65", "206973", "20656d707479", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action: read_file\nAction Input: notes.txt\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-blank-line stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s to de to m c s u p and st r s con con and p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a m a be l r a th p o r w a n o b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a d w t o n a of l a d a a a d a f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "2072656164", "5f66696c65", "0a", "416374696f6e", "20496e707574", "3a", "206e6f746573", "2e747874", "0a0a", "4f6273657276", "6174696f6e", "3a", "20546865", "2066696c65", "206973", "20656d707479", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" read"}
        {"delta":"_file"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" notes"}
        {"delta":".txt"}
        {"delta":"\n\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" file"}
        {"delta":" is"}
        {"delta":" empty"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-blank-line stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m s to de to m c s u p and st r s con con and p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a m a be l r a th p o r w a n o b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a d w t o n a of l a d a a a d a f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": true, "tokens": ["416374696f6e", "3a", "2072656164", "5f66696c65", "0a", "416374696f6e", "20496e707574", "3a", "206e6f746573", "2e747874", "0a0a", "4f6273657276", "6174696f6e", "3a", "20546865", "2066696c65", "206973", "20656d707479", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Action"}
        {"delta":":"}
        {"delta":" read"}
        {"delta":"_file"}
        {"delta":"\n"}
        {"delta":"Action"}
        {"delta":" Input"}
        {"delta":":"}
        {"delta":" notes"}
        {"delta":".txt"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-final-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to of g is r t r w r s con s w f st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a w p g o v u to f b a n re l n f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s c a a d s a s c a n d a a f n a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e6f77", "206b6e6f77", "20746865", "2066696e616c", "20616e73776572", "2e0a", "46696e616c", "20416e73776572", "3a", "20546865", "20747261696e", "206c6561766573", "206174", "206e6f6f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I now know the final answer.\nFinal Answer: The train leaves at noon."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to of g is r t r w r s con s w f st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a w p g o v u to f b a n re l n f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s c a a d s a s c a n d a a f n a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e6f77", "206b6e6f77", "20746865", "2066696e616c", "20616e73776572", "2e0a", "46696e616c", "20416e73776572", "3a", "20546865", "20747261696e", "206c6561766573", "206174", "206e6f6f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I now know the final answer.\nFinal Answer: The train leaves at noon."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to of g is r t r w r s con s w f st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a w p g o v u to f b a n re l n f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s c a a d s a s c a n d a a f n a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e6f77", "206b6e6f77", "20746865", "2066696e616c", "20616e73776572", "2e0a", "46696e616c", "20416e73776572", "3a", "20546865", "20747261696e", "206c6561766573", "206174", "206e6f6f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" now"}
        {"delta":" know"}
        {"delta":" the"}
        {"delta":" final"}
        {"delta":" answer"}
        {"delta":".\n"}
        {"delta":"Final"}
        {"delta":" Answer"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" train"}
        {"delta":" leaves"}
        {"delta":" at"}
        {"delta":" noon"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to of g is r t r w r s con s w f st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a w p g o v u to f b a n re l n f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s c a a d s a s c a n d a a f n a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 64, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e6f77", "206b6e6f77", "20746865", "2066696e616c", "20616e73776572", "2e0a", "46696e616c", "20416e73776572", "3a", "20546865", "20747261696e", "206c6561766573", "206174", "206e6f6f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" now"}
        {"delta":" know"}
        {"delta":" the"}
        {"delta":" final"}
        {"delta":" answer"}
        {"delta":".\n"}
        {"delta":"Final"}
        {"delta":" Answer"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" train"}
        {"delta":" leaves"}
        {"delta":" at"}
        {"delta":" noon"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-list whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w r s p h th th l e to th n to th in for to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f b a th h r t o n be t u be t in b be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n d a is s a a a re t a n t a a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["46696e616c", "20416e73776572", "3a", "205061636b", "207468657365", "3a0a", "2d", "2061", "20636f6174", "0a", "2d", "20626f6f7473", "0a", "2d", "20616e", "20756d6272656c6c61", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Final Answer: Pack these:\n- a coat\n- boots\n- an umbrella\n"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w r s p h th th l e to th n to th in for to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f b a th h r t o n be t u be t in b be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n d a is s a a a re t a n t a a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": false, "tokens": ["46696e616c", "20416e73776572", "3a", "205061636b", "207468657365", "3a0a", "2d", "2061", "20636f6174", "0a", "2d", "20626f6f7473", "0a", "2d", "20616e", "20756d6272656c6c61", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Final Answer: Pack these:\n- a coat\n- boots\n- an umbrella\n"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-list stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w r s p h th th l e to th n to th in for to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f b a th h r t o n be t u be t in b be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n d a is s a a a re t a n t a a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["46696e616c", "20416e73776572", "3a", "205061636b", "207468657365", "3a0a", "2d", "2061", "20636f6174", "0a", "2d", "20626f6f7473", "0a", "2d", "20616e", "20756d6272656c6c61", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Final"}
        {"delta":" Answer"}
        {"delta":":"}
        {"delta":" Pack"}
        {"delta":" these"}
        {"delta":":\n"}
        {"delta":"-"}
        {"delta":" a"}
        {"delta":" coat"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" boots"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" an"}
        {"delta":" umbrella"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-final-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w r s p h th th l e to th n to th in for to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t f b a th h r t o n be t u be t in b be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n d a is s a a a re t a n t a a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:", "\n\tObservation:"], "max_tokens": 64, "stream": true, "tokens": ["46696e616c", "20416e73776572", "3a", "205061636b", "207468657365", "3a0a", "2d", "2061", "20636f6174", "0a", "2d", "20626f6f7473", "0a", "2d", "20616e", "20756d6272656c6c61", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Final"}
        {"delta":" Answer"}
        {"delta":":"}
        {"delta":" Pack"}
        {"delta":" these"}
        {"delta":":\n"}
        {"delta":"-"}
        {"delta":" a"}
        {"delta":" coat"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" boots"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" an"}
        {"delta":" umbrella"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c l g d re c g c v n to for g re for l g d re g is and t t t t t t t t t t t t t t t t t t t t t t t t t t a a in s h a u h to of e r u h r a in s h u s b t t t t t t t t t t t t t t t t t t t t t t t t t t a p d the a a f s a m s a f a a p d the a a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t d t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["3c", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "3c", "696e766f6b65", "206e616d65", "3d22", "636c6f636b", "223e0a", "3c2f", "696e766f6b65", "3e0a", "3c2f", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "546865", "2074696d65", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<function_calls>\n<invoke name=\"clock\">\n</invoke>\n</function_calls>\nThe time is"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c l g d re c g c v n to for g re for l g d re g is and t t t t t t t t t t t t t t t t t t t t t t t t t t a a in s h a u h to of e r u h r a in s h u s b t t t t t t t t t t t t t t t t t t t t t t t t t t a p d the a a f s a m s a f a a p d the a a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t d t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</function_calls>"], "max_tokens": 64, "stream": false, "tokens": ["3c", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "3c", "696e766f6b65", "206e616d65", "3d22", "636c6f636b", "223e0a", "3c2f", "696e766f6b65", "3e0a", "3c2f", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "546865", "2074696d65", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<function_calls>\n<invoke name=\"clock\">\n</invoke>\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-xml-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c l g d re c g c v n to for g re for l g d re g is and t t t t t t t t t t t t t t t t t t t t t t t t t t a a in s h a u h to of e r u h r a in s h u s b t t t t t t t t t t t t t t t t t t t t t t t t t t a p d the a a f s a m s a f a a p d the a a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t d t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["3c", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "3c", "696e766f6b65", "206e616d65", "3d22", "636c6f636b", "223e0a", "3c2f", "696e766f6b65", "3e0a", "3c2f", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "546865", "2074696d65", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<function"}
        {"delta":"_c"}
        {"delta":"alls"}
        {"delta":">\n"}
        {"delta":""}
        {"delta":"<invoke"}
        {"delta":" name"}
        {"delta":"=\""}
        {"delta":"clock"}
        {"delta":"\">\n"}
        {"delta":"</"}
        {"delta":"invoke"}
        {"delta":">\n"}
        {"delta":"</"}
        {"delta":"function"}
        {"delta":"_c"}
        {"delta":"alls"}
        {"delta":">\n"}
        {"delta":"The"}
        {"delta":" time"}
        {"delta":" is"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c l g d re c g c v n to for g re for l g d re g is and t t t t t t t t t t t t t t t t t t t t t t t t t t a a in s h a u h to of e r u h r a in s h u s b t t t t t t t t t t t t t t t t t t t t t t t t t t a p d the a a f s a m s a f a a p d the a a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t d t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</function_calls>"], "max_tokens": 64, "stream": true, "tokens": ["3c", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "3c", "696e766f6b65", "206e616d65", "3d22", "636c6f636b", "223e0a", "3c2f", "696e766f6b65", "3e0a", "3c2f", "66756e6374696f6e", "5f63", "616c6c73", "3e0a", "546865", "2074696d65", "206973"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<function"}
        {"delta":"_c"}
        {"delta":"alls"}
        {"delta":">\n"}
        {"delta":""}
        {"delta":"<invoke"}
        {"delta":" name"}
        {"delta":"=\""}
        {"delta":"clock"}
        {"delta":"\">\n"}
        {"delta":"</"}
        {"delta":"invoke"}
        {"delta":">\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-xml-none whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de n and r r v in l is w the w to h b e f u v of and w g t t t t t t t t t t t t t t t t t t t t t t t t t e f b of c t the o n s a con b w w t f s of l the s de t t t t t t t t t t t t t t t t t t t t t t t t t c f a the d a l a a a a m a for d a a the a a s a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4e6f", "20746f6f6c", "206973", "206e6565646564", "2068657265", "2e", "20557365", "2061", "203c", "62", "3e", "20746167", "20666f72", "20626f6c64", "2074657874", "2c", "20616e64", "20636c6f7365", "206974", "2077697468", "203c2f", "62", "3e2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"No tool is needed here. Use a <b> tag for bold text, and close it with </b>."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-none whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de n and r r v in l is w the w to h b e f u v of and w g t t t t t t t t t t t t t t t t t t t t t t t t t e f b of c t the o n s a con b w w t f s of l the s de t t t t t t t t t t t t t t t t t t t t t t t t t c f a the d a l a a a a m a for d a a the a a s a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</function_calls>"], "max_tokens": 64, "stream": false, "tokens": ["4e6f", "20746f6f6c", "206973", "206e6565646564", "2068657265", "2e", "20557365", "2061", "203c", "62", "3e", "20746167", "20666f72", "20626f6c64", "2074657874", "2c", "20616e64", "20636c6f7365", "206974", "2077697468", "203c2f", "62", "3e2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"No tool is needed here. Use a <b> tag for bold text, and close it with </b>."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-none stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de n and r r v in l is w the w to h b e f u v of and w g t t t t t t t t t t t t t t t t t t t t t t t t t e f b of c t the o n s a con b w w t f s of l the s de t t t t t t t t t t t t t t t t t t t t t t t t t c f a the d a l a a a a m a for d a a the a a s a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["4e6f", "20746f6f6c", "206973", "206e6565646564", "2068657265", "2e", "20557365", "2061", "203c", "62", "3e", "20746167", "20666f72", "20626f6c64", "2074657874", "2c", "20616e64", "20636c6f7365", "206974", "2077697468", "203c2f", "62", "3e2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"No"}
        {"delta":" tool"}
        {"delta":" is"}
        {"delta":" needed"}
        {"delta":" here"}
        {"delta":"."}
        {"delta":" Use"}
        {"delta":" a"}
        {"delta":""}
        {"delta":" <b"}
        {"delta":">"}
        {"delta":" tag"}
        {"delta":" for"}
        {"delta":" bold"}
        {"delta":" text"}
        {"delta":","}
        {"delta":" and"}
        {"delta":" close"}
        {"delta":" it"}
        {"delta":" with"}
        {"delta":" </"}
        {"delta":"b"}
        {"delta":">."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-xml-none stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de n and r r v in l is w the w to h b e f u v of and w g t t t t t t t t t t t t t t t t t t t t t t t t t e f b of c t the o n s a con b w w t f s of l the s de t t t t t t t t t t t t t t t t t t t t t t t t t c f a the d a l a a a a m a for d a a the a a s a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</function_calls>"], "max_tokens": 64, "stream": true, "tokens": ["4e6f", "20746f6f6c", "206973", "206e6565646564", "2068657265", "2e", "20557365", "2061", "203c", "62", "3e", "20746167", "20666f72", "20626f6c64", "2074657874", "2c", "20616e64", "20636c6f7365", "206974", "2077697468", "203c2f", "62", "3e2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"No"}
        {"delta":" tool"}
        {"delta":" is"}
        {"delta":" needed"}
        {"delta":" here"}
        {"delta":"."}
        {"delta":" Use"}
        {"delta":" a"}
        {"delta":""}
        {"delta":" <b"}
        {"delta":">"}
        {"delta":" tag"}
        {"delta":" for"}
        {"delta":" bold"}
        {"delta":" text"}
        {"delta":","}
        {"delta":" and"}
        {"delta":" close"}
        {"delta":" it"}
        {"delta":" with"}
        {"delta":" </"}
        {"delta":"b"}
        {"delta":">."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-search-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de be p f con is l v is t the for c be h l for t the con w t t t t t t t t t t t t t t t t t t t t t t t t t t t a re to c m o to t n u a o d h th a r u a n o t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a p a a s a a m a b s n b u a m a a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["49", "20616d", "206e6f74", "2073757265", "206f66", "20746865", "2079656172", "2e", "203c", "736561726368", "3e", "6669727374", "207472616e73", "61746c", "616e746963", "206361626c65", "3c2f", "736561726368", "3e", "20546865", "20726573756c74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I am not sure of the year. <search>first transatlantic cable</search> The result"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-search-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de be p f con is l v is t the for c be h l for t the con w t t t t t t t t t t t t t t t t t t t t t t t t t t t a re to c m o to t n u a o d h th a r u a n o t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a p a a s a a m a b s n b u a m a a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": false, "tokens": ["49", "20616d", "206e6f74", "2073757265", "206f66", "20746865", "2079656172", "2e", "203c", "736561726368", "3e", "6669727374", "207472616e73", "61746c", "616e746963", "206361626c65", "3c2f", "736561726368", "3e", "20546865", "20726573756c74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I am not sure of the year. <search>first transatlantic cable"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-search-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de be p f con is l v is t the for c be h l for t the con w t t t t t t t t t t t t t t t t t t t t t t t t t t t a re to c m o to t n u a o d h th a r u a n o t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a p a a s a a m a b s n b u a m a a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["49", "20616d", "206e6f74", "2073757265", "206f66", "20746865", "2079656172", "2e", "203c", "736561726368", "3e", "6669727374", "207472616e73", "61746c", "616e746963", "206361626c65", "3c2f", "736561726368", "3e", "20546865", "20726573756c74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" am"}
        {"delta":" not"}
        {"delta":" sure"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" year"}
        {"delta":"."}
        {"delta":""}
        {"delta":" <search"}
        {"delta":">"}
        {"delta":"first"}
        {"delta":" trans"}
        {"delta":"atl"}
        {"delta":"antic"}
        {"delta":" cable"}
        {"delta":"</"}
        {"delta":"search"}
        {"delta":">"}
        {"delta":" The"}
        {"delta":" result"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-search-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de be p f con is l v is t the for c be h l for t the con w t t t t t t t t t t t t t t t t t t t t t t t t t t t a re to c m o to t n u a o d h th a r u a n o t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a p a a s a a m a b s n b u a m a a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": true, "tokens": ["49", "20616d", "206e6f74", "2073757265", "206f66", "20746865", "2079656172", "2e", "203c", "736561726368", "3e", "6669727374", "207472616e73", "61746c", "616e746963", "206361626c65", "3c2f", "736561726368", "3e", "20546865", "20726573756c74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" am"}
        {"delta":" not"}
        {"delta":" sure"}
        {"delta":" of"}
        {"delta":" the"}
        {"delta":" year"}
        {"delta":"."}
        {"delta":""}
        {"delta":" <search"}
        {"delta":">"}
        {"delta":"first"}
        {"delta":" trans"}
        {"delta":"atl"}
        {"delta":"antic"}
        {"delta":" cable"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-answer-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g t p t is b r c p the re t for t for p re e be a o t t t t t t t t t t t t t t t t t t t t t t t t t t t u b f in o w to a a a t a t a r a h l l re a t t t t t t t t t t t t t t t t t t t t t t t t t t t a w h a a p a a g a a a a a a g a h c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["546865", "20736f7572636573", "206167726565", "206f6e", "20746865", "2064617465", "2e0a", "3c", "616e73776572", "3e", "31", "38", "35", "38", "3c2f", "616e73776572", "3e0a", "416e79", "7468696e67", "20656c7365", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The sources agree on the date.\n<answer>1858</answer>\nAnything else?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-answer-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g t p t is b r c p the re t for t for p re e be a o t t t t t t t t t t t t t t t t t t t t t t t t t t t u b f in o w to a a a t a t a r a h l l re a t t t t t t t t t t t t t t t t t t t t t t t t t t t a w h a a p a a g a a a a a a g a h c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": false, "tokens": ["546865", "20736f7572636573", "206167726565", "206f6e", "20746865", "2064617465", "2e0a", "3c", "616e73776572", "3e", "31", "38", "35", "38", "3c2f", "616e73776572", "3e0a", "416e79", "7468696e67", "20656c7365", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The sources agree on the date.\n<answer>1858"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-answer-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g t p t is b r c p the re t for t for p re e be a o t t t t t t t t t t t t t t t t t t t t t t t t t t t u b f in o w to a a a t a t a r a h l l re a t t t t t t t t t t t t t t t t t t t t t t t t t t t a w h a a p a a g a a a a a a g a h c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["546865", "20736f7572636573", "206167726565", "206f6e", "20746865", "2064617465", "2e0a", "3c", "616e73776572", "3e", "31", "38", "35", "38", "3c2f", "616e73776572", "3e0a", "416e79", "7468696e67", "20656c7365", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" sources"}
        {"delta":" agree"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" date"}
        {"delta":".\n"}
        {"delta":""}
        {"delta":"<answer"}
        {"delta":">"}
        {"delta":"1"}
        {"delta":"8"}
        {"delta":"5"}
        {"delta":"8"}
        {"delta":"</"}
        {"delta":"answer"}
        {"delta":">\n"}
        {"delta":"Any"}
        {"delta":"thing"}
        {"delta":" else"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-answer-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g t p t is b r c p the re t for t for p re e be a o t t t t t t t t t t t t t t t t t t t t t t t t t t t u b f in o w to a a a t a t a r a h l l re a t t t t t t t t t t t t t t t t t t t t t t t t t t t a w h a a p a a g a a a a a a g a h c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": true, "tokens": ["546865", "20736f7572636573", "206167726565", "206f6e", "20746865", "2064617465", "2e0a", "3c", "616e73776572", "3e", "31", "38", "35", "38", "3c2f", "616e73776572", "3e0a", "416e79", "7468696e67", "20656c7365", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" sources"}
        {"delta":" agree"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" date"}
        {"delta":".\n"}
        {"delta":""}
        {"delta":"<answer"}
        {"delta":">"}
        {"delta":"1"}
        {"delta":"8"}
        {"delta":"5"}
        {"delta":"8"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-answer-sentence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c p the p and d p v t s of p the to p n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a v b u f for h re be a a w de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a g a s a t a a a f of g a a w a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["3c", "616e73776572", "3e", "4974", "206973", "2063686561706572", "20746f", "20676f", "206279", "20747261696e", "2e3c2f", "616e73776572", "3e", "2049", "20686f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<answer>It is cheaper to go by train.</answer> I hope that helps."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-answer-sentence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c p the p and d p v t s of p the to p n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a v b u f for h re be a a w de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a g a s a t a a a f of g a a w a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": false, "tokens": ["3c", "616e73776572", "3e", "4974", "206973", "2063686561706572", "20746f", "20676f", "206279", "20747261696e", "2e3c2f", "616e73776572", "3e", "2049", "20686f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<answer>It is cheaper to go by train."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-answer-sentence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c p the p and d p v t s of p the to p n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a v b u f for h re be a a w de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a g a s a t a a a f of g a a w a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["3c", "616e73776572", "3e", "4974", "206973", "2063686561706572", "20746f", "20676f", "206279", "20747261696e", "2e3c2f", "616e73776572", "3e", "2049", "20686f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<answer"}
        {"delta":">"}
        {"delta":"It"}
        {"delta":" is"}
        {"delta":" cheaper"}
        {"delta":" to"}
        {"delta":" go"}
        {"delta":" by"}
        {"delta":" train"}
        {"delta":".</"}
        {"delta":"answer"}
        {"delta":">"}
        {"delta":" I"}
        {"delta":" hope"}
        {"delta":" that"}
        {"delta":" helps"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-answer-sentence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c p the p and d p v t s of p the to p n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a v b u f for h re be a a w de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a g a s a t a a a f of g a a w a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</answer>", "</search>"], "max_tokens": 64, "stream": true, "tokens": ["3c", "616e73776572", "3e", "4974", "206973", "2063686561706572", "20746f", "20676f", "206279", "20747261696e", "2e3c2f", "616e73776572", "3e", "2049", "20686f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<answer"}
        {"delta":">"}
        {"delta":"It"}
        {"delta":" is"}
        {"delta":" cheaper"}
        {"delta":" to"}
        {"delta":" go"}
        {"delta":" by"}
        {"delta":" train"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-code-step whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d th u a to h e to h u c s m re st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t n r for r be o r t u for a of re h r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p a a m t d u b d a a a of a d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["436f6465", "3a0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "606060", "3c", "656e64", "5f636f6465", "3e0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Code:\n```py\nprint(len(rows))\n```<end_code>\nObservation: 42"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-code-step whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d th u a to h e to h u c s m re st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t n r for r be o r t u for a of re h r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p a a m t d u b d a a a of a d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["<end_code>", "Observation:", "Calling tools:"], "max_tokens": 64, "stream": false, "tokens": ["436f6465", "3a0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "606060", "3c", "656e64", "5f636f6465", "3e0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Code:\n```py\nprint(len(rows))\n```"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-code-step stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d th u a to h e to h u c s m re st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t n r for r be o r t u for a of re h r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p a a m t d u b d a a a of a d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["436f6465", "3a0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "606060", "3c", "656e64", "5f636f6465", "3e0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Code"}
        {"delta":":\n"}
        {"delta":"```"}
        {"delta":"py"}
        {"delta":"\n"}
        {"delta":"print"}
        {"delta":"(len"}
        {"delta":"(rows"}
        {"delta":"))\n"}
        {"delta":"```"}
        {"delta":""}
        {"delta":"<end"}
        {"delta":"_code"}
        {"delta":">\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"2"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-code-step stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d th u a to h e to h u c s m re st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t n r for r be o r t u for a of re h r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p a a m t d u b d a a a of a d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["<end_code>", "Observation:", "Calling tools:"], "max_tokens": 64, "stream": true, "tokens": ["436f6465", "3a0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "606060", "3c", "656e64", "5f636f6465", "3e0a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Code"}
        {"delta":":\n"}
        {"delta":"```"}
        {"delta":"py"}
        {"delta":"\n"}
        {"delta":"print"}
        {"delta":"(len"}
        {"delta":"(rows"}
        {"delta":"))\n"}
        {"delta":"```"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-code-no-marker whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de c of is c r u a to h e to h h st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a for o th to for r be o r t u to r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s d a in a a m t d u b d s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["49", "2077696c6c", "20636f756e74", "20746865", "20726f7773", "2e0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "6060600a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I will count the rows.\n```py\nprint(len(rows))\n```\nObservation: 42"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-code-no-marker whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de c of is c r u a to h e to h h st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a for o th to for r be o r t u to r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s d a in a a m t d u b d s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["<end_code>", "Observation:", "Calling tools:"], "max_tokens": 64, "stream": false, "tokens": ["49", "2077696c6c", "20636f756e74", "20746865", "20726f7773", "2e0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "6060600a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I will count the rows.\n```py\nprint(len(rows))\n```\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-code-no-marker stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de c of is c r u a to h e to h h st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a for o th to for r be o r t u to r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s d a in a a m t d u b d s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["49", "2077696c6c", "20636f756e74", "20746865", "20726f7773", "2e0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "6060600a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" will"}
        {"delta":" count"}
        {"delta":" the"}
        {"delta":" rows"}
        {"delta":".\n"}
        {"delta":"```"}
        {"delta":"py"}
        {"delta":"\n"}
        {"delta":"print"}
        {"delta":"(len"}
        {"delta":"(rows"}
        {"delta":"))\n"}
        {"delta":"```\n"}
        {"delta":"Observ"}
        {"delta":"ation"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"2"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [agent-code-no-marker stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de c of is c r u a to h e to h h st r s m st r t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a for o th to for r be o r t u to r w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s d a in a a m t d u b d s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t a t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["<end_code>", "Observation:", "Calling tools:"], "max_tokens": 64, "stream": true, "tokens": ["49", "2077696c6c", "20636f756e74", "20746865", "20726f7773", "2e0a", "606060", "7079", "0a", "7072696e74", "286c656e", "28726f7773", "29290a", "6060600a", "4f6273657276", "6174696f6e", "3a", "20", "34", "32"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" will"}
        {"delta":" count"}
        {"delta":" the"}
        {"delta":" rows"}
        {"delta":".\n"}
        {"delta":"```"}
        {"delta":"py"}
        {"delta":"\n"}
        {"delta":"print"}
        {"delta":"(len"}
        {"delta":"(rows"}
        {"delta":"))\n"}
        {"delta":"```\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [agent-long-thought whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s con s m l w to u w e v to con of o p h m r m s p t t t t t t t t t t t t t t t t t t t t t t t t in p a n m and o c b o is t r w e d g c de b to l a c t t t t t t t t t t t t t t t t t t t t t t t t s c a a d h a c a s for a a a s c a in a d a o a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 14, "stream": false, "tokens": ["5468", "6f75676874", "3a", "20546865", "2075736572", "2077616e7473", "2061", "207461626c65", "20666f72", "2074776f", "20746f6e69676874", "2c", "20736f", "2049", "2073686f756c64", "20636865636b", "207768696368", "20706c61636573", "20617265", "206f70656e", "2e0a", "416374696f6e", "3a", "20706c61636573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: The user wants a table for two tonight, so I"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-long-thought whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s con s m l w to u w e v to con of o p h m r m s p t t t t t t t t t t t t t t t t t t t t t t t t in p a n m and o c b o is t r w e d g c de b to l a c t t t t t t t t t t t t t t t t t t t t t t t t s c a a d h a c a s for a a a s c a in a d a o a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 14, "stream": false, "tokens": ["5468", "6f75676874", "3a", "20546865", "2075736572", "2077616e7473", "2061", "207461626c65", "20666f72", "2074776f", "20746f6e69676874", "2c", "20736f", "2049", "2073686f756c64", "20636865636b", "207768696368", "20706c61636573", "20617265", "206f70656e", "2e0a", "416374696f6e", "3a", "20706c61636573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: The user wants a table for two tonight, so I"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-long-thought stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s con s m l w to u w e v to con of o p h m r m s p t t t t t t t t t t t t t t t t t t t t t t t t in p a n m and o c b o is t r w e d g c de b to l a c t t t t t t t t t t t t t t t t t t t t t t t t s c a a d h a c a s for a a a s c a in a d a o a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 14, "stream": true, "tokens": ["5468", "6f75676874", "3a", "20546865", "2075736572", "2077616e7473", "2061", "207461626c65", "20666f72", "2074776f", "20746f6e69676874", "2c", "20736f", "2049", "2073686f756c64", "20636865636b", "207768696368", "20706c61636573", "20617265", "206f70656e", "2e0a", "416374696f6e", "3a", "20706c61636573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" user"}
        {"delta":" wants"}
        {"delta":" a"}
        {"delta":" table"}
        {"delta":" for"}
        {"delta":" two"}
        {"delta":" tonight"}
        {"delta":","}
        {"delta":" so"}
        {"delta":" I"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-long-thought stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s con s m l w to u w e v to con of o p h m r m s p t t t t t t t t t t t t t t t t t t t t t t t t in p a n m and o c b o is t r w e d g c de b to l a c t t t t t t t t t t t t t t t t t t t t t t t t s c a a d h a c a s for a a a s c a in a d a o a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 14, "stream": true, "tokens": ["5468", "6f75676874", "3a", "20546865", "2075736572", "2077616e7473", "2061", "207461626c65", "20666f72", "2074776f", "20746f6e69676874", "2c", "20736f", "2049", "2073686f756c64", "20636865636b", "207768696368", "20706c61636573", "20617265", "206f70656e", "2e0a", "416374696f6e", "3a", "20706c61636573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" user"}
        {"delta":" wants"}
        {"delta":" a"}
        {"delta":" table"}
        {"delta":" for"}
        {"delta":" two"}
        {"delta":" tonight"}
        {"delta":","}
        {"delta":" so"}
        {"delta":" I"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-cut-input whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is l r m s f to m c s is for t f is to st r s st n t t t t t t t t t t t t t t t t t t t t t t in p a w n o in to l a for be l r a o o in for in be r w a b st t t t t t t t t t t t t t t t t t t t t t t s c a a s a be a o a of t o n a a p a c to t d a a p s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 9, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20646f6373", "2e0a", "416374696f6e", "3a", "206665746368", "0a", "416374696f6e", "20496e707574", "3a", "20746865", "2070616765", "206f6e", "2072617465", "206c696d697473", "0a", "4f6273657276", "6174696f6e", "3a", "204e6f74", "20666f756e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I need the docs.\nAction"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-cut-input whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is l r m s f to m c s is for t f is to st r s st n t t t t t t t t t t t t t t t t t t t t t t in p a w n o in to l a for be l r a o o in for in be r w a b st t t t t t t t t t t t t t t t t t t t t t t s c a a s a be a o a of t o n a a p a c to t d a a p s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 9, "stream": false, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20646f6373", "2e0a", "416374696f6e", "3a", "206665746368", "0a", "416374696f6e", "20496e707574", "3a", "20746865", "2070616765", "206f6e", "2072617465", "206c696d697473", "0a", "4f6273657276", "6174696f6e", "3a", "204e6f74", "20666f756e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Thought: I need the docs.\nAction"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-cut-input stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is l r m s f to m c s is for t f is to st r s st n t t t t t t t t t t t t t t t t t t t t t t in p a w n o in to l a for be l r a o o in for in be r w a b st t t t t t t t t t t t t t t t t t t t t t t s c a a s a be a o a of t o n a a p a c to t d a a p s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 9, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20646f6373", "2e0a", "416374696f6e", "3a", "206665746368", "0a", "416374696f6e", "20496e707574", "3a", "20746865", "2070616765", "206f6e", "2072617465", "206c696d697473", "0a", "4f6273657276", "6174696f6e", "3a", "204e6f74", "20666f756e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" need"}
        {"delta":" the"}
        {"delta":" docs"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [agent-cut-input stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the of s to the is l r m s f to m c s is for t f is to st r s st n t t t t t t t t t t t t t t t t t t t t t t in p a w n o in to l a for be l r a o o in for in be r w a b st t t t t t t t t t t t t t t t t t t t t t t s c a a s a be a o a of t o n a a p a c to t d a a p s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nObservation:"], "max_tokens": 9, "stream": true, "tokens": ["5468", "6f75676874", "3a", "2049", "206e656564", "20746865", "20646f6373", "2e0a", "416374696f6e", "3a", "206665746368", "0a", "416374696f6e", "20496e707574", "3a", "20746865", "2070616765", "206f6e", "2072617465", "206c696d697473", "0a", "4f6273657276", "6174696f6e", "3a", "204e6f74", "20666f756e64"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Th"}
        {"delta":"ought"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" need"}
        {"delta":" the"}
        {"delta":" docs"}
        {"delta":".\n"}
        {"delta":"Action"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-greeting whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a f d of to e c is n and s to the l a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t t th w l and p w for a w n o u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a d a a d a f f d a a s a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["48656c6c6f", "21", "20486f77", "2063616e", "2049", "2068656c70", "20796f75", "20746f646179", "3f0a", "55736572", "3a", "2049", "206e656564", "2061", "20726563697065", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello! How can I help you today?\nUser: I need a recipe."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-greeting whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a f d of to e c is n and s to the l a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t t th w l and p w for a w n o u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a d a a d a f f d a a s a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["48656c6c6f", "21", "20486f77", "2063616e", "2049", "2068656c70", "20796f75", "20746f646179", "3f0a", "55736572", "3a", "2049", "206e656564", "2061", "20726563697065", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello! How can I help you today?"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-greeting stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a f d of to e c is n and s to the l a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t t th w l and p w for a w n o u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a d a a d a f f d a a s a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["48656c6c6f", "21", "20486f77", "2063616e", "2049", "2068656c70", "20796f75", "20746f646179", "3f0a", "55736572", "3a", "2049", "206e656564", "2061", "20726563697065", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":"!"}
        {"delta":" How"}
        {"delta":" can"}
        {"delta":" I"}
        {"delta":" help"}
        {"delta":" you"}
        {"delta":" today"}
        {"delta":"?\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" need"}
        {"delta":" a"}
        {"delta":" recipe"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-greeting stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a f d of to e c is n and s to the l a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t t th w l and p w for a w n o u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th a d a a d a f f d a a s a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["48656c6c6f", "21", "20486f77", "2063616e", "2049", "2068656c70", "20796f75", "20746f646179", "3f0a", "55736572", "3a", "2049", "206e656564", "2061", "20726563697065", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hello"}
        {"delta":"!"}
        {"delta":" How"}
        {"delta":" can"}
        {"delta":" I"}
        {"delta":" help"}
        {"delta":" you"}
        {"delta":" today"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-statement whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s v of is f con e t l r and s h f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and of st and f e st in st to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h d a c a s e a r a d a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["596f7572", "206f72646572", "20686173", "2073686970706564", "20616e64", "2073686f756c64", "20617272697665", "206f6e", "20467269646179", "2e0a", "55736572", "3a", "205468616e6b73", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Your order has shipped and should arrive on Friday.\nUser: Thanks!"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-statement whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s v of is f con e t l r and s h f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and of st and f e st in st to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h d a c a s e a r a d a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["596f7572", "206f72646572", "20686173", "2073686970706564", "20616e64", "2073686f756c64", "20617272697665", "206f6e", "20467269646179", "2e0a", "55736572", "3a", "205468616e6b73", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Your order has shipped and should arrive on Friday."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-statement stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s v of is f con e t l r and s h f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and of st and f e st in st to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h d a c a s e a r a d a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["596f7572", "206f72646572", "20686173", "2073686970706564", "20616e64", "2073686f756c64", "20617272697665", "206f6e", "20467269646179", "2e0a", "55736572", "3a", "205468616e6b73", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Your"}
        {"delta":" order"}
        {"delta":" has"}
        {"delta":" shipped"}
        {"delta":" and"}
        {"delta":" should"}
        {"delta":" arrive"}
        {"delta":" on"}
        {"delta":" Friday"}
        {"delta":".\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" Thanks"}
        {"delta":"!"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-statement stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s v of is f con e t l r and s h f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and of st and f e st in st to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h d a c a s e a r a d a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["596f7572", "206f72646572", "20686173", "2073686970706564", "20616e64", "2073686f756c64", "20617272697665", "206f6e", "20467269646179", "2e0a", "55736572", "3a", "205468616e6b73", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Your"}
        {"delta":" order"}
        {"delta":" has"}
        {"delta":" shipped"}
        {"delta":" and"}
        {"delta":" should"}
        {"delta":" arrive"}
        {"delta":" on"}
        {"delta":" Friday"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-no-punctuation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p e and c is to and s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w t c and b be for a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c a d a s t d a b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["53757265", "2c", "20736565", "20796f75", "207468656e", "0a", "55736572", "3a", "204772656174"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Sure, see you then\nUser: Great"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-no-punctuation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p e and c is to and s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w t c and b be for a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c a d a s t d a b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["53757265", "2c", "20736565", "20796f75", "207468656e", "0a", "55736572", "3a", "204772656174"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Sure, see you then"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-no-punctuation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p e and c is to and s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w t c and b be for a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c a d a s t d a b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["53757265", "2c", "20736565", "20796f75", "207468656e", "0a", "55736572", "3a", "204772656174"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Sure"}
        {"delta":","}
        {"delta":" see"}
        {"delta":" you"}
        {"delta":" then"}
        {"delta":"\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" Great"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-no-punctuation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p e and c is to and s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w t c and b be for a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c a d a s t d a b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["53757265", "2c", "20736565", "20796f75", "207468656e", "0a", "55736572", "3a", "204772656174"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Sure"}
        {"delta":","}
        {"delta":" see"}
        {"delta":" you"}
        {"delta":" then"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-two-paragraphs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to st t is t r m u re l and and con r and s e of t o t t t t t t t t t t t t t t t t t t t t t t t t t t t t and m in o of f t the e o v b t to for a be m de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t f of a a of a o d p a c a the a d a s a to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["54686174", "20646570656e6473", "206f6e", "20746865", "20736f696c", "2e0a0a", "5573", "75616c6c79", "206f6e6365", "2061", "207765656b", "206973", "20656e6f756768", "2e0a", "55736572", "3a", "20416e64", "20696e", "2077696e746572", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"That depends on the soil.\n\nUsually once a week is enough.\nUser: And in winter?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-two-paragraphs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to st t is t r m u re l and and con r and s e of t o t t t t t t t t t t t t t t t t t t t t t t t t t t t t and m in o of f t the e o v b t to for a be m de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t f of a a of a o d p a c a the a d a s a to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["54686174", "20646570656e6473", "206f6e", "20746865", "20736f696c", "2e0a0a", "5573", "75616c6c79", "206f6e6365", "2061", "207765656b", "206973", "20656e6f756768", "2e0a", "55736572", "3a", "20416e64", "20696e", "2077696e746572", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"That depends on the soil.\n\nUsually once a week is enough."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-two-paragraphs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to st t is t r m u re l and and con r and s e of t o t t t t t t t t t t t t t t t t t t t t t t t t t t t t and m in o of f t the e o v b t to for a be m de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t f of a a of a o d p a c a the a d a s a to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["54686174", "20646570656e6473", "206f6e", "20746865", "20736f696c", "2e0a0a", "5573", "75616c6c79", "206f6e6365", "2061", "207765656b", "206973", "20656e6f756768", "2e0a", "55736572", "3a", "20416e64", "20696e", "2077696e746572", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"That"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" soil"}
        {"delta":".\n\n"}
        {"delta":"Us"}
        {"delta":"ually"}
        {"delta":" once"}
        {"delta":" a"}
        {"delta":" week"}
        {"delta":" is"}
        {"delta":" enough"}
        {"delta":".\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" And"}
        {"delta":" in"}
        {"delta":" winter"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-two-paragraphs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to st t is t r m u re l and and con r and s e of t o t t t t t t t t t t t t t t t t t t t t t t t t t t t t and m in o of f t the e o v b t to for a be m de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t f of a a of a o d p a c a the a d a s a to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["54686174", "20646570656e6473", "206f6e", "20746865", "20736f696c", "2e0a0a", "5573", "75616c6c79", "206f6e6365", "2061", "207765656b", "206973", "20656e6f756768", "2e0a", "55736572", "3a", "20416e64", "20696e", "2077696e746572", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"That"}
        {"delta":" depends"}
        {"delta":" on"}
        {"delta":" the"}
        {"delta":" soil"}
        {"delta":".\n\n"}
        {"delta":"Us"}
        {"delta":"ually"}
        {"delta":" once"}
        {"delta":" a"}
        {"delta":" week"}
        {"delta":" is"}
        {"delta":" enough"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-own-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g f con v b l d the f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a t t and o and f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c the r a th a d and a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["596f75", "277265", "2077656c636f6d65", "2e", "2048617665", "2061", "20676f6f64", "206576656e696e67", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"You're welcome. Have a good evening!"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-own-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g f con v b l d the f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a t t and o and f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c the r a th a d and a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["596f75", "277265", "2077656c636f6d65", "2e", "2048617665", "2061", "20676f6f64", "206576656e696e67", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"You're welcome. Have a good evening!"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-own-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g f con v b l d the f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a t t and o and f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c the r a th a d and a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["596f75", "277265", "2077656c636f6d65", "2e", "2048617665", "2061", "20676f6f64", "206576656e696e67", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"You"}
        {"delta":"'re"}
        {"delta":" welcome"}
        {"delta":"."}
        {"delta":" Have"}
        {"delta":" a"}
        {"delta":" good"}
        {"delta":" evening"}
        {"delta":"!"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-own-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g f con v b l d the f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a t t and o and f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c the r a th a d and a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["596f75", "277265", "2077656c636f6d65", "2e", "2048617665", "2061", "20676f6f64", "206576656e696e67", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"You"}
        {"delta":"'re"}
        {"delta":" welcome"}
        {"delta":"."}
        {"delta":" Have"}
        {"delta":" a"}
        {"delta":" good"}
        {"delta":" evening"}
        {"delta":"!"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d b and t is and the f p v de to and s n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b u h in o r v t st d d be for a a and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to p o a a a the a e a a t d a h a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t d t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["436f6e67", "726174", "756c6174696f6e73", "206f6e", "20746865", "206e6577", "206a6f62", "21", "20f09f", "8e", "89", "0a", "55736572", "3a", "205468616e6b", "20796f75"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"Congratulations on the new job! \U0001F389\\nUser: Thank you\"}\n{\"finish\":\"eogToken\"}\n"
- stopcheck:
    cells: [chat-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d b and t is and the f p v de to and s n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b u h in o r v t st d d be for a a and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to p o a a a the a e a a t d a h a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t d t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["436f6e67", "726174", "756c6174696f6e73", "206f6e", "20746865", "206e6577", "206a6f62", "21", "20f09f", "8e", "89", "0a", "55736572", "3a", "205468616e6b", "20796f75"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"Congratulations on the new job! \U0001F389\"}\n{\"finish\":\"customStopTrigger\"}\n"
- stopcheck:
    cells: [chat-emoji stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d b and t is and the f p v de to and s n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b u h in o r v t st d d be for a a and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to p o a a a the a e a a t d a h a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t d t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["436f6e67", "726174", "756c6174696f6e73", "206f6e", "20746865", "206e6577", "206a6f62", "21", "20f09f", "8e", "89", "0a", "55736572", "3a", "205468616e6b", "20796f75"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"Cong\"}\n{\"delta\":\"rat\"}\n{\"delta\":\"ulations\"}\n{\"delta\":\" on\"}\n{\"delta\":\" the\"}\n{\"delta\":\" new\"}\n{\"delta\":\" job\"}\n{\"delta\":\"!\"}\n{\"delta\":\" \U0001F389\"}\n{\"delta\":\"\\n\"}\n{\"delta\":\"User\"}\n{\"delta\":\":\"}\n{\"delta\":\" Thank\"}\n{\"delta\":\" you\"}\n{\"delta\":\"\"}\n{\"finish\":\"eogToken\"}\n"
- stopcheck:
    cells: [chat-emoji stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit d b and t is and the f p v de to and s n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b u h in o r v t st d d be for a a and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to p o a a a the a e a a t d a h a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t d t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["436f6e67", "726174", "756c6174696f6e73", "206f6e", "20746865", "206e6577", "206a6f62", "21", "20f09f", "8e", "89", "0a", "55736572", "3a", "205468616e6b", "20796f75"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: "{\"delta\":\"Cong\"}\n{\"delta\":\"rat\"}\n{\"delta\":\"ulations\"}\n{\"delta\":\" on\"}\n{\"delta\":\" the\"}\n{\"delta\":\" new\"}\n{\"delta\":\" job\"}\n{\"delta\":\"!\"}\n{\"delta\":\" \U0001F389\"}\n{\"delta\":\"\"}\n{\"finish\":\"customStopTrigger\"}\n"
- stopcheck:
    cells: [chat-human whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit f m e of c h r the s t p to o v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a con m st o u f and a l st b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d n a d the a h a r a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["41", "206861", "696b75", "20686173", "207468726565", "206c696e6573", "2e0a0a", "48756d616e", "3a", "205772697465", "206f6e65", "20666f72", "206d65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A haiku has three lines.\n\nHuman: Write one for me."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit f m e of c h r the s t p to o v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a con m st o u f and a l st b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d n a d the a h a r a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": false, "tokens": ["41", "206861", "696b75", "20686173", "207468726565", "206c696e6573", "2e0a0a", "48756d616e", "3a", "205772697465", "206f6e65", "20666f72", "206d65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A haiku has three lines."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-human stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit f m e of c h r the s t p to o v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a con m st o u f and a l st b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d n a d the a h a r a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["41", "206861", "696b75", "20686173", "207468726565", "206c696e6573", "2e0a0a", "48756d616e", "3a", "205772697465", "206f6e65", "20666f72", "206d65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":" ha"}
        {"delta":"iku"}
        {"delta":" has"}
        {"delta":" three"}
        {"delta":" lines"}
        {"delta":".\n\n"}
        {"delta":"Human"}
        {"delta":":"}
        {"delta":" Write"}
        {"delta":" one"}
        {"delta":" for"}
        {"delta":" me"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit f m e of c h r the s t p to o v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a con m st o u f and a l st b and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d n a d the a h a r a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": true, "tokens": ["41", "206861", "696b75", "20686173", "207468726565", "206c696e6573", "2e0a0a", "48756d616e", "3a", "205772697465", "206f6e65", "20666f72", "206d65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":" ha"}
        {"delta":"iku"}
        {"delta":" has"}
        {"delta":" three"}
        {"delta":" lines"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-human-list whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in re e re v s to is e r r v in l t r the s l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t st de a t t l of o o to t t s o s f and a d p t t t t t t t t t t t t t t t t t t t t t t t t t t t t e a s a a e a a th a a a t a of a h a s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["547279", "2074686973", "3a0a0a", "31", "2e", "2052657374", "617274", "20746865", "20726f75746572", "2e0a", "32", "2e", "2057616974", "2061", "206d696e757465", "2e0a0a", "48756d616e", "3a", "204974", "20776f726b6564"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Try this:\n\n1. Restart the router.\n2. Wait a minute.\n\nHuman: It worked"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in re e re v s to is e r r v in l t r the s l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t st de a t t l of o o to t t s o s f and a d p t t t t t t t t t t t t t t t t t t t t t t t t t t t t e a s a a e a a th a a a t a of a h a s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": false, "tokens": ["547279", "2074686973", "3a0a0a", "31", "2e", "2052657374", "617274", "20746865", "20726f75746572", "2e0a", "32", "2e", "2057616974", "2061", "206d696e757465", "2e0a0a", "48756d616e", "3a", "204974", "20776f726b6564"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Try this:\n\n1. Restart the router.\n2. Wait a minute."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-human-list stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in re e re v s to is e r r v in l t r the s l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t st de a t t l of o o to t t s o s f and a d p t t t t t t t t t t t t t t t t t t t t t t t t t t t t e a s a a e a a th a a a t a of a h a s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["547279", "2074686973", "3a0a0a", "31", "2e", "2052657374", "617274", "20746865", "20726f75746572", "2e0a", "32", "2e", "2057616974", "2061", "206d696e757465", "2e0a0a", "48756d616e", "3a", "204974", "20776f726b6564"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Try"}
        {"delta":" this"}
        {"delta":":\n\n"}
        {"delta":"1"}
        {"delta":"."}
        {"delta":" Rest"}
        {"delta":"art"}
        {"delta":" the"}
        {"delta":" router"}
        {"delta":".\n"}
        {"delta":"2"}
        {"delta":"."}
        {"delta":" Wait"}
        {"delta":" a"}
        {"delta":" minute"}
        {"delta":".\n\n"}
        {"delta":"Human"}
        {"delta":":"}
        {"delta":" It"}
        {"delta":" worked"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human-list stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in re e re v s to is e r r v in l t r the s l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t st de a t t l of o o to t t s o s f and a d p t t t t t t t t t t t t t t t t t t t t t t t t t t t t e a s a a e a a th a a a t a of a h a s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": true, "tokens": ["547279", "2074686973", "3a0a0a", "31", "2e", "2052657374", "617274", "20746865", "20726f75746572", "2e0a", "32", "2e", "2057616974", "2061", "206d696e757465", "2e0a0a", "48756d616e", "3a", "204974", "20776f726b6564"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Try"}
        {"delta":" this"}
        {"delta":":\n\n"}
        {"delta":"1"}
        {"delta":"."}
        {"delta":" Rest"}
        {"delta":"art"}
        {"delta":" the"}
        {"delta":" router"}
        {"delta":".\n"}
        {"delta":"2"}
        {"delta":"."}
        {"delta":" Wait"}
        {"delta":" a"}
        {"delta":" minute"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-human-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p f m m st is st r s e for d m m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r h v t t t b f a t the in v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a and a h a s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["48756d", "616e73", "2068617665", "20", "34", "36", "206368726f6d6f736f6d6573", "2e0a0a", "486f7765766572", "2c", "20736f6d65", "2063656c6c73", "2068617665", "20", "32", "33", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Humans have 46 chromosomes.\n\nHowever, some cells have 23."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p f m m st is st r s e for d m m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r h v t t t b f a t the in v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a and a h a s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": false, "tokens": ["48756d", "616e73", "2068617665", "20", "34", "36", "206368726f6d6f736f6d6573", "2e0a0a", "486f7765766572", "2c", "20736f6d65", "2063656c6c73", "2068617665", "20", "32", "33", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Humans have 46 chromosomes.\n\nHowever, some cells have 23."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p f m m st is st r s e for d m m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r h v t t t b f a t the in v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a and a h a s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["48756d", "616e73", "2068617665", "20", "34", "36", "206368726f6d6f736f6d6573", "2e0a0a", "486f7765766572", "2c", "20736f6d65", "2063656c6c73", "2068617665", "20", "32", "33", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hum"}
        {"delta":"ans"}
        {"delta":" have"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"6"}
        {"delta":" chromosomes"}
        {"delta":".\n\n"}
        {"delta":"However"}
        {"delta":","}
        {"delta":" some"}
        {"delta":" cells"}
        {"delta":" have"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"3"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-human-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p f m m st is st r s e for d m m r con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r h v t t t b f a t the in v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a and a h a s d a a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 64, "stream": true, "tokens": ["48756d", "616e73", "2068617665", "20", "34", "36", "206368726f6d6f736f6d6573", "2e0a0a", "486f7765766572", "2c", "20736f6d65", "2063656c6c73", "2068617665", "20", "32", "33", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Hum"}
        {"delta":"ans"}
        {"delta":" have"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"6"}
        {"delta":" chromosomes"}
        {"delta":".\n\n"}
        {"delta":"However"}
        {"delta":","}
        {"delta":" some"}
        {"delta":" cells"}
        {"delta":" have"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"3"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-speakers whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de of to n to st v a s t v e v u s t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a th con l b l t and a to of e t s a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c a a be a o a to a b a b a v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["49", "2063616e", "20626f6f6b", "2074686174", "20666f72", "204d6f6e646179", "2e", "2055736572", "3a", "204d616b65", "206974", "2054756573646179", "2e", "20417373697374616e74", "3a", "20446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I can book that for Monday. User: Make it Tuesday. Assistant: Done."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-speakers whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de of to n to st v a s t v e v u s t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a th con l b l t and a to of e t s a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c a a be a o a to a b a b a v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["User:", "Assistant:"], "max_tokens": 64, "stream": false, "tokens": ["49", "2063616e", "20626f6f6b", "2074686174", "20666f72", "204d6f6e646179", "2e", "2055736572", "3a", "204d616b65", "206974", "2054756573646179", "2e", "20417373697374616e74", "3a", "20446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I can book that for Monday. "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-speakers stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de of to n to st v a s t v e v u s t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a th con l b l t and a to of e t s a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c a a be a o a to a b a b a v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["49", "2063616e", "20626f6f6b", "2074686174", "20666f72", "204d6f6e646179", "2e", "2055736572", "3a", "204d616b65", "206974", "2054756573646179", "2e", "20417373697374616e74", "3a", "20446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" can"}
        {"delta":" book"}
        {"delta":" that"}
        {"delta":" for"}
        {"delta":" Monday"}
        {"delta":"."}
        {"delta":" User"}
        {"delta":":"}
        {"delta":" Make"}
        {"delta":" it"}
        {"delta":" Tuesday"}
        {"delta":"."}
        {"delta":" Assistant"}
        {"delta":":"}
        {"delta":" Done"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-speakers stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de of to n to st v a s t v e v u s t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a th con l b l t and a to of e t s a u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c a a be a o a to a b a b a v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["User:", "Assistant:"], "max_tokens": 64, "stream": true, "tokens": ["49", "2063616e", "20626f6f6b", "2074686174", "20666f72", "204d6f6e646179", "2e", "2055736572", "3a", "204d616b65", "206974", "2054756573646179", "2e", "20417373697374616e74", "3a", "20446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" can"}
        {"delta":" book"}
        {"delta":" that"}
        {"delta":" for"}
        {"delta":" Monday"}
        {"delta":"."}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-speakers-newline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t de g c n n and s e to de s st the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c e d and l w for a b be n a b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in d s a s f d a v t c a p a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5768696368", "2073697a65", "20776f756c64", "20796f75", "206c696b65", "3f0a", "55736572", "3a", "204d656469756d", "0a", "417373697374616e74", "3a", "204e6f74", "6564", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Which size would you like?\nUser: Medium\nAssistant: Noted."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-speakers-newline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t de g c n n and s e to de s st the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c e d and l w for a b be n a b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in d s a s f d a v t c a p a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["User:", "Assistant:"], "max_tokens": 64, "stream": false, "tokens": ["5768696368", "2073697a65", "20776f756c64", "20796f75", "206c696b65", "3f0a", "55736572", "3a", "204d656469756d", "0a", "417373697374616e74", "3a", "204e6f74", "6564", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Which size would you like?\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-speakers-newline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t de g c n n and s e to de s st the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c e d and l w for a b be n a b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in d s a s f d a v t c a p a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5768696368", "2073697a65", "20776f756c64", "20796f75", "206c696b65", "3f0a", "55736572", "3a", "204d656469756d", "0a", "417373697374616e74", "3a", "204e6f74", "6564", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Which"}
        {"delta":" size"}
        {"delta":" would"}
        {"delta":" you"}
        {"delta":" like"}
        {"delta":"?\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" Medium"}
        {"delta":"\n"}
        {"delta":"Assistant"}
        {"delta":":"}
        {"delta":" Not"}
        {"delta":"ed"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-speakers-newline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t de g c n n and s e to de s st the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c e d and l w for a b be n a b m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in d s a s f d a v t c a p a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["User:", "Assistant:"], "max_tokens": 64, "stream": true, "tokens": ["5768696368", "2073697a65", "20776f756c64", "20796f75", "206c696b65", "3f0a", "55736572", "3a", "204d656469756d", "0a", "417373697374616e74", "3a", "204e6f74", "6564", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Which"}
        {"delta":" size"}
        {"delta":" would"}
        {"delta":" you"}
        {"delta":" like"}
        {"delta":"?\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-instruction whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m be s f m re g g p b f st w r con d th r l for v t t t t t t t t t t t t t t t t t t t t t t t t t t t l the d n t t t t u a n for d f de r r the o th t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s c a a a a a the a a w d a a de a s a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5761746572", "20626f", "696c73", "206174", "20", "31", "30", "30", "20c2b0", "43", "206174", "20736561", "206c6576656c", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "4e616d65", "2061", "206d6574616c", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Water boils at 100 °C at sea level.\n\n### Instruction:\nName a metal."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-instruction whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m be s f m re g g p b f st w r con d th r l for v t t t t t t t t t t t t t t t t t t t t t t t t t t t l the d n t t t t u a n for d f de r r the o th t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s c a a a a a the a a w d a a de a s a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["### Instruction:", "### Response:"], "max_tokens": 64, "stream": false, "tokens": ["5761746572", "20626f", "696c73", "206174", "20", "31", "30", "30", "20c2b0", "43", "206174", "20736561", "206c6576656c", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "4e616d65", "2061", "206d6574616c", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Water boils at 100 °C at sea level.\n\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-instruction stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m be s f m re g g p b f st w r con d th r l for v t t t t t t t t t t t t t t t t t t t t t t t t t t t l the d n t t t t u a n for d f de r r the o th t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s c a a a a a the a a w d a a de a s a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5761746572", "20626f", "696c73", "206174", "20", "31", "30", "30", "20c2b0", "43", "206174", "20736561", "206c6576656c", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "4e616d65", "2061", "206d6574616c", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Water"}
        {"delta":" bo"}
        {"delta":"ils"}
        {"delta":" at"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"0"}
        {"delta":"0"}
        {"delta":" °"}
        {"delta":"C"}
        {"delta":" at"}
        {"delta":" sea"}
        {"delta":" level"}
        {"delta":".\n\n"}
        {"delta":"###"}
        {"delta":" Instruction"}
        {"delta":":\n"}
        {"delta":"Name"}
        {"delta":" a"}
        {"delta":" metal"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-instruction stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m be s f m re g g p b f st w r con d th r l for v t t t t t t t t t t t t t t t t t t t t t t t t t t t l the d n t t t t u a n for d f de r r the o th t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s c a a a a a the a a w d a a de a s a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["### Instruction:", "### Response:"], "max_tokens": 64, "stream": true, "tokens": ["5761746572", "20626f", "696c73", "206174", "20", "31", "30", "30", "20c2b0", "43", "206174", "20736561", "206c6576656c", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "4e616d65", "2061", "206d6574616c", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Water"}
        {"delta":" bo"}
        {"delta":"ils"}
        {"delta":" at"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"0"}
        {"delta":"0"}
        {"delta":" °"}
        {"delta":"C"}
        {"delta":" at"}
        {"delta":" sea"}
        {"delta":" level"}
        {"delta":".\n\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-heading whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con the to g v of the r con d th a of v v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de t be de con m b f de r r o o of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a st t re to a c a a de a st a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["232323", "2053756d6d617279", "0a", "53616c6573", "20726f7365", "20696e", "204d6179", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "53686f7274", "656e", "206974", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"### Summary\nSales rose in May.\n\n### Instruction:\nShorten it."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-heading whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con the to g v of the r con d th a of v v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de t be de con m b f de r r o o of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a st t re to a c a a de a st a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["### Instruction:", "### Response:"], "max_tokens": 64, "stream": false, "tokens": ["232323", "2053756d6d617279", "0a", "53616c6573", "20726f7365", "20696e", "204d6179", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "53686f7274", "656e", "206974", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"### Summary\nSales rose in May.\n\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-heading stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con the to g v of the r con d th a of v v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de t be de con m b f de r r o o of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a st t re to a c a a de a st a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["232323", "2053756d6d617279", "0a", "53616c6573", "20726f7365", "20696e", "204d6179", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "53686f7274", "656e", "206974", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"###"}
        {"delta":" Summary"}
        {"delta":"\n"}
        {"delta":"Sales"}
        {"delta":" rose"}
        {"delta":" in"}
        {"delta":" May"}
        {"delta":".\n\n"}
        {"delta":"###"}
        {"delta":" Instruction"}
        {"delta":":\n"}
        {"delta":"Short"}
        {"delta":"en"}
        {"delta":" it"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-heading stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con the to g v of the r con d th a of v v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de t be de con m b f de r r o o of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a st t re to a c a a de a st a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["### Instruction:", "### Response:"], "max_tokens": 64, "stream": true, "tokens": ["232323", "2053756d6d617279", "0a", "53616c6573", "20726f7365", "20696e", "204d6179", "2e0a0a", "232323", "20496e737472756374696f6e", "3a0a", "53686f7274", "656e", "206974", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"###"}
        {"delta":" Summary"}
        {"delta":"\n"}
        {"delta":"Sales"}
        {"delta":" rose"}
        {"delta":" in"}
        {"delta":" May"}
        {"delta":".\n\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-support whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de l a p b n v to c t l f n p s of e p be v t t t t t t t t t t t t t t t t t t t t t t t t t t t t a l n f p l t v and be o m w r a s t st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c de a in a a g a o a h f g a w a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["49", "276d", "20736f727279", "20746f", "2068656172", "2074686174", "2e", "20436f756c64", "20796f75", "2073656e64", "2061", "2070686f746f", "3f0a", "437573746f6d6572", "3a", "2053757265", "2c", "206f6e65", "206d6f6d656e74", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I'm sorry to hear that. Could you send a photo?\nCustomer: Sure, one moment."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-support whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de l a p b n v to c t l f n p s of e p be v t t t t t t t t t t t t t t t t t t t t t t t t t t t t a l n f p l t v and be o m w r a s t st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c de a in a a g a o a h f g a w a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nCustomer:", "\nAgent:"], "max_tokens": 64, "stream": false, "tokens": ["49", "276d", "20736f727279", "20746f", "2068656172", "2074686174", "2e", "20436f756c64", "20796f75", "2073656e64", "2061", "2070686f746f", "3f0a", "437573746f6d6572", "3a", "2053757265", "2c", "206f6e65", "206d6f6d656e74", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I'm sorry to hear that. Could you send a photo?"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-support stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de l a p b n v to c t l f n p s of e p be v t t t t t t t t t t t t t t t t t t t t t t t t t t t t a l n f p l t v and be o m w r a s t st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c de a in a a g a o a h f g a w a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["49", "276d", "20736f727279", "20746f", "2068656172", "2074686174", "2e", "20436f756c64", "20796f75", "2073656e64", "2061", "2070686f746f", "3f0a", "437573746f6d6572", "3a", "2053757265", "2c", "206f6e65", "206d6f6d656e74", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":"'m"}
        {"delta":" sorry"}
        {"delta":" to"}
        {"delta":" hear"}
        {"delta":" that"}
        {"delta":"."}
        {"delta":" Could"}
        {"delta":" you"}
        {"delta":" send"}
        {"delta":" a"}
        {"delta":" photo"}
        {"delta":"?\n"}
        {"delta":"Customer"}
        {"delta":":"}
        {"delta":" Sure"}
        {"delta":","}
        {"delta":" one"}
        {"delta":" moment"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-support stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de l a p b n v to c t l f n p s of e p be v t t t t t t t t t t t t t t t t t t t t t t t t t t t t a l n f p l t v and be o m w r a s t st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c de a in a a g a o a h f g a w a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nCustomer:", "\nAgent:"], "max_tokens": 64, "stream": true, "tokens": ["49", "276d", "20736f727279", "20746f", "2068656172", "2074686174", "2e", "20436f756c64", "20796f75", "2073656e64", "2061", "2070686f746f", "3f0a", "437573746f6d6572", "3a", "2053757265", "2c", "206f6e65", "206d6f6d656e74", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":"'m"}
        {"delta":" sorry"}
        {"delta":" to"}
        {"delta":" hear"}
        {"delta":" that"}
        {"delta":"."}
        {"delta":" Could"}
        {"delta":" you"}
        {"delta":" send"}
        {"delta":" a"}
        {"delta":" photo"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-support-mention whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de m and l n r p u c w c a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a v m o n to r u a and and the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a f a for a g d s d a is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["49", "2068617665", "206f70656e6564", "2061", "207469636b6574", "2e0a", "437573746f6d6572", "2063617265", "2077696c6c", "2063616c6c", "20796f75", "20746f6d6f72726f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I have opened a ticket.\nCustomer care will call you tomorrow."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-support-mention whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de m and l n r p u c w c a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a v m o n to r u a and and the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a f a for a g d s d a is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nCustomer:", "\nAgent:"], "max_tokens": 64, "stream": false, "tokens": ["49", "2068617665", "206f70656e6564", "2061", "207469636b6574", "2e0a", "437573746f6d6572", "2063617265", "2077696c6c", "2063616c6c", "20796f75", "20746f6d6f72726f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I have opened a ticket.\nCustomer care will call you tomorrow."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-support-mention stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de m and l n r p u c w c a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a v m o n to r u a and and the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a f a for a g d s d a is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["49", "2068617665", "206f70656e6564", "2061", "207469636b6574", "2e0a", "437573746f6d6572", "2063617265", "2077696c6c", "2063616c6c", "20796f75", "20746f6d6f72726f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" have"}
        {"delta":" opened"}
        {"delta":" a"}
        {"delta":" ticket"}
        {"delta":".\n"}
        {"delta":"Customer"}
        {"delta":" care"}
        {"delta":" will"}
        {"delta":" call"}
        {"delta":" you"}
        {"delta":" tomorrow"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-support-mention stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de m and l n r p u c w c a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a v m o n to r u a and and the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a f a for a g d s d a is a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nCustomer:", "\nAgent:"], "max_tokens": 64, "stream": true, "tokens": ["49", "2068617665", "206f70656e6564", "2061", "207469636b6574", "2e0a", "437573746f6d6572", "2063617265", "2077696c6c", "2063616c6c", "20796f75", "20746f6d6f72726f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"I"}
        {"delta":" have"}
        {"delta":" opened"}
        {"delta":" a"}
        {"delta":" ticket"}
        {"delta":".\n"}
        {"delta":"Customer"}
        {"delta":" care"}
        {"delta":" will"}
        {"delta":" call"}
        {"delta":" you"}
        {"delta":" tomorrow"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-role-play whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in v is b f th in a in t g s p t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c b o for con in g the d r of a w the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a the n a p p a is in s p c a a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t d t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2a", "536865", "206c6f77657273", "20746865", "206c616e7465726e", "2e2a", "2022", "57686f", "20676f6573", "207468657265", "3f220a", "596f75", "3a", "2041", "20667269656e64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"*She lowers the lantern.* \"Who goes there?\"\nYou: A friend."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-role-play whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in v is b f th in a in t g s p t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c b o for con in g the d r of a w the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a the n a p p a is in s p c a a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t d t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nYou:", "\n\n\n"], "max_tokens": 64, "stream": false, "tokens": ["2a", "536865", "206c6f77657273", "20746865", "206c616e7465726e", "2e2a", "2022", "57686f", "20676f6573", "207468657265", "3f220a", "596f75", "3a", "2041", "20667269656e64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"*She lowers the lantern.* \"Who goes there?\""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-role-play stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in v is b f th in a in t g s p t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c b o for con in g the d r of a w the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a the n a p p a is in s p c a a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t d t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2a", "536865", "206c6f77657273", "20746865", "206c616e7465726e", "2e2a", "2022", "57686f", "20676f6573", "207468657265", "3f220a", "596f75", "3a", "2041", "20667269656e64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"*"}
        {"delta":"She"}
        {"delta":" lowers"}
        {"delta":" the"}
        {"delta":" lantern"}
        {"delta":".*"}
        {"delta":" \""}
        {"delta":"Who"}
        {"delta":" goes"}
        {"delta":" there"}
        {"delta":"?\"\n"}
        {"delta":"You"}
        {"delta":":"}
        {"delta":" A"}
        {"delta":" friend"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-role-play stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in v is b f th in a in t g s p t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c b o for con in g the d r of a w the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a the n a p p a is in s p c a a m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t d t t t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nYou:", "\n\n\n"], "max_tokens": 64, "stream": true, "tokens": ["2a", "536865", "206c6f77657273", "20746865", "206c616e7465726e", "2e2a", "2022", "57686f", "20676f6573", "207468657265", "3f220a", "596f75", "3a", "2041", "20667269656e64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"*"}
        {"delta":"She"}
        {"delta":" lowers"}
        {"delta":" the"}
        {"delta":" lantern"}
        {"delta":".*"}
        {"delta":" \""}
        {"delta":"Who"}
        {"delta":" goes"}
        {"delta":" there"}
        {"delta":"?\""}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-cut-story whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r to l is e l v w b t l o s of s c the f l v v t t t t t t t t t t t t t t t t t t t t t t t t t t t g of o s t o c o d h o m r l g o o f o re t t t t t t t t t t t t t t t t t t t t t t t t t t t t v the a s a a c a h a a m n a a d n a a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 12, "stream": false, "tokens": ["4f6e6365", "2075706f6e", "2061", "2074696d65", "2c", "2061", "206d696c6c", "6572", "206c69766564", "206279", "2061", "20736c6f77", "207269766572", "2077697468", "20686973", "207468726565", "20646175676874657273", "20616e64", "2061", "20636174", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Once upon a time, a miller lived by a slow"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-story whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r to l is e l v w b t l o s of s c the f l v v t t t t t t t t t t t t t t t t t t t t t t t t t t t g of o s t o c o d h o m r l g o o f o re t t t t t t t t t t t t t t t t t t t t t t t t t t t t v the a s a a c a h a a m n a a d n a a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 12, "stream": false, "tokens": ["4f6e6365", "2075706f6e", "2061", "2074696d65", "2c", "2061", "206d696c6c", "6572", "206c69766564", "206279", "2061", "20736c6f77", "207269766572", "2077697468", "20686973", "207468726565", "20646175676874657273", "20616e64", "2061", "20636174", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Once upon a time, a miller lived by a slow"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-story stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r to l is e l v w b t l o s of s c the f l v v t t t t t t t t t t t t t t t t t t t t t t t t t t t g of o s t o c o d h o m r l g o o f o re t t t t t t t t t t t t t t t t t t t t t t t t t t t t v the a s a a c a h a a m n a a d n a a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 12, "stream": true, "tokens": ["4f6e6365", "2075706f6e", "2061", "2074696d65", "2c", "2061", "206d696c6c", "6572", "206c69766564", "206279", "2061", "20736c6f77", "207269766572", "2077697468", "20686973", "207468726565", "20646175676874657273", "20616e64", "2061", "20636174", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Once"}
        {"delta":" upon"}
        {"delta":" a"}
        {"delta":" time"}
        {"delta":","}
        {"delta":" a"}
        {"delta":" mill"}
        {"delta":"er"}
        {"delta":" lived"}
        {"delta":" by"}
        {"delta":" a"}
        {"delta":" slow"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-story stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r to l is e l v w b t l o s of s c the f l v v t t t t t t t t t t t t t t t t t t t t t t t t t t t g of o s t o c o d h o m r l g o o f o re t t t t t t t t t t t t t t t t t t t t t t t t t t t t v the a s a a c a h a a m n a a d n a a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 12, "stream": true, "tokens": ["4f6e6365", "2075706f6e", "2061", "2074696d65", "2c", "2061", "206d696c6c", "6572", "206c69766564", "206279", "2061", "20736c6f77", "207269766572", "2077697468", "20686973", "207468726565", "20646175676874657273", "20616e64", "2061", "20636174", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Once"}
        {"delta":" upon"}
        {"delta":" a"}
        {"delta":" time"}
        {"delta":","}
        {"delta":" a"}
        {"delta":" mill"}
        {"delta":"er"}
        {"delta":" lived"}
        {"delta":" by"}
        {"delta":" a"}
        {"delta":" slow"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-steps whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a and l f e re v w l de g th r r v t r is p r con v h is con v t t t t t t t t t t t t t t t t t t t t t t n b o th a t t p o r th re to t t con l o p to t t and o be t t t t t t t t t t t t t t t t t t t t t t t b a a c s a a r a c s c a a a re s a the a a a e a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 15, "stream": false, "tokens": ["48657265", "206973", "2061", "20706c616e", "3a0a0a", "31", "2e", "2053617665", "2061", "206c6974746c65", "2065616368", "206d6f6e7468", "2e0a", "32", "2e", "20506179", "206f6666", "20746865", "2063617264", "2e0a", "33", "2e", "20496e76657374", "20746865", "2072657374", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Here is a plan:\n\n1. Save a little each month.\n2."}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-steps whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a and l f e re v w l de g th r r v t r is p r con v h is con v t t t t t t t t t t t t t t t t t t t t t t n b o th a t t p o r th re to t t con l o p to t t and o be t t t t t t t t t t t t t t t t t t t t t t t b a a c s a a r a c s c a a a re s a the a a a e a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 15, "stream": false, "tokens": ["48657265", "206973", "2061", "20706c616e", "3a0a0a", "31", "2e", "2053617665", "2061", "206c6974746c65", "2065616368", "206d6f6e7468", "2e0a", "32", "2e", "20506179", "206f6666", "20746865", "2063617264", "2e0a", "33", "2e", "20496e76657374", "20746865", "2072657374", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Here is a plan:\n\n1. Save a little each month.\n2."}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-steps stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a and l f e re v w l de g th r r v t r is p r con v h is con v t t t t t t t t t t t t t t t t t t t t t t n b o th a t t p o r th re to t t con l o p to t t and o be t t t t t t t t t t t t t t t t t t t t t t t b a a c s a a r a c s c a a a re s a the a a a e a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 15, "stream": true, "tokens": ["48657265", "206973", "2061", "20706c616e", "3a0a0a", "31", "2e", "2053617665", "2061", "206c6974746c65", "2065616368", "206d6f6e7468", "2e0a", "32", "2e", "20506179", "206f6666", "20746865", "2063617264", "2e0a", "33", "2e", "20496e76657374", "20746865", "2072657374", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Here"}
        {"delta":" is"}
        {"delta":" a"}
        {"delta":" plan"}
        {"delta":":\n\n"}
        {"delta":"1"}
        {"delta":"."}
        {"delta":" Save"}
        {"delta":" a"}
        {"delta":" little"}
        {"delta":" each"}
        {"delta":" month"}
        {"delta":".\n"}
        {"delta":"2"}
        {"delta":"."}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-steps stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit a and l f e re v w l de g th r r v t r is p r con v h is con v t t t t t t t t t t t t t t t t t t t t t t n b o th a t t p o r th re to t t con l o p to t t and o be t t t t t t t t t t t t t t t t t t t t t t t b a a c s a a r a c s c a a a re s a the a a a e a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\nHuman:"], "max_tokens": 15, "stream": true, "tokens": ["48657265", "206973", "2061", "20706c616e", "3a0a0a", "31", "2e", "2053617665", "2061", "206c6974746c65", "2065616368", "206d6f6e7468", "2e0a", "32", "2e", "20506179", "206f6666", "20746865", "2063617264", "2e0a", "33", "2e", "20496e76657374", "20746865", "2072657374", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Here"}
        {"delta":" is"}
        {"delta":" a"}
        {"delta":" plan"}
        {"delta":":\n\n"}
        {"delta":"1"}
        {"delta":"."}
        {"delta":" Save"}
        {"delta":" a"}
        {"delta":" little"}
        {"delta":" each"}
        {"delta":" month"}
        {"delta":".\n"}
        {"delta":"2"}
        {"delta":"."}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 5, "stream": false, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both are good choices.\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 5, "stream": false, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both are good choices"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 5, "stream": false, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both are good choices.\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both are good choices.\nThe first is lighter.\nThe second lasts longer.\nUser: Thanks"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [chat-cut-paragraphs whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both are good choices.\nThe first is lighter.\nThe second lasts longer."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [chat-cut-paragraphs whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of l is re d c w re be c the re t is be st u be o re is c the re h re and and be st be w re is c in re is th n be t t t t t t t r o a a and s m a a u in a st a a s to a f a a u in a of a m in a s a th a a u l a a a a a t t t t t t t d a a a d c a a a in s a f a a a a a c a a in s a a a s a a a a s a a in b a a a h a t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t c c c c c c c"}], "max_tokens": 10, "stream": false, "tokens": ["426f7468", "2061", "56", "51", "20676f6f64", "2063686f", "6963", "51", "57", "2e4a", "5468", "51", "206669", "56", "57", "74", "2069", "57", "206c69676874", "51", "56", "2e4a", "5468", "51", "2057", "51", "636f6e64", "206c61", "57", "74", "57", "206c6f6e67", "51", "56", "2e4a", "5057", "51", "56", "4d", "205468616e6b", "57"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both aVQ good choicQW.J"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of l is re d c w re be c the re t is be st u be o re is c the re h re and and be st be w re is c in re is th n be t t t t t t t r o a a and s m a a u in a st a a s to a f a a u in a of a m in a s a th a a u l a a a a a t t t t t t t d a a a d c a a a in s a f a a a a a c a a in s a a a s a a a a s a a in b a a a h a t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t c c c c c c c"}], "stop": ["JPWQVM"], "max_tokens": 10, "stream": false, "tokens": ["426f7468", "2061", "56", "51", "20676f6f64", "2063686f", "6963", "51", "57", "2e4a", "5468", "51", "206669", "56", "57", "74", "2069", "57", "206c69676874", "51", "56", "2e4a", "5468", "51", "2057", "51", "636f6e64", "206c61", "57", "74", "57", "206c6f6e67", "51", "56", "2e4a", "5057", "51", "56", "4d", "205468616e6b", "57"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both aVQ good choicQW"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of l is re d c w re be c the re t is be st u be o re is c the re h re and and be st be w re is c in re is th n be t t t t t t t r o a a and s m a a u in a st a a s to a f a a u in a of a m in a s a th a a u l a a a a a t t t t t t t d a a a d c a a a in s a f a a a a a c a a in s a a a s a a a a s a a in b a a a h a t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t c c c c c c c"}], "stop": ["#"], "max_tokens": 10, "stream": false, "tokens": ["426f7468", "2061", "56", "51", "20676f6f64", "2063686f", "6963", "51", "57", "2e4a", "5468", "51", "206669", "56", "57", "74", "2069", "57", "206c69676874", "51", "56", "2e4a", "5468", "51", "2057", "51", "636f6e64", "206c61", "57", "74", "57", "206c6f6e67", "51", "56", "2e4a", "5057", "51", "56", "4d", "205468616e6b", "57"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both aVQ good choicQW.J"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 5, "stream": true, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both"}
        {"delta":" are"}
        {"delta":" good"}
        {"delta":" choices"}
        {"delta":".\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 5, "stream": true, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both"}
        {"delta":" are"}
        {"delta":" good"}
        {"delta":" choices"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [chat-cut-paragraphs stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of h d n r g of and e r g b p is r and s h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r de and e to u d b in to u and r u to for a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a d u a a s a v a a s u o a d a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t a t t t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 5, "stream": true, "tokens": ["426f7468", "20617265", "20676f6f64", "2063686f69636573", "2e0a", "546865", "206669727374", "206973", "206c696768746572", "2e0a", "546865", "207365636f6e64", "206c61737473", "206c6f6e676572", "2e0a", "55736572", "3a", "205468616e6b73"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Both"}
        {"delta":" are"}
        {"delta":" good"}
        {"delta":" choices"}
        {"delta":".\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-next-function whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r in v con de d d v con a l n v con g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re of th s t is r th s c s st th s de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c a a a m c a o d b c a d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "2073756d", "2878", "73", "29", "202f", "206c656e", "2878", "73", "290a0a0a", "646566", "206d656469616e", "2878", "73", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return sum(xs) / len(xs)\n\n\ndef median(xs):\n    pass"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-next-function whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r in v con de d d v con a l n v con g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re of th s t is r th s c s st th s de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c a a a m c a o d b c a d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "2073756d", "2878", "73", "29", "202f", "206c656e", "2878", "73", "290a0a0a", "646566", "206d656469616e", "2878", "73", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return sum(xs) / len(xs)\n\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-next-function stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r in v con de d d v con a l n v con g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re of th s t is r th s c s st th s de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c a a a m c a o d b c a d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "2073756d", "2878", "73", "29", "202f", "206c656e", "2878", "73", "290a0a0a", "646566", "206d656469616e", "2878", "73", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" sum"}
        {"delta":"(x"}
        {"delta":"s"}
        {"delta":")"}
        {"delta":" /"}
        {"delta":" len"}
        {"delta":"(x"}
        {"delta":"s"}
        {"delta":")\n\n\n"}
        {"delta":"def"}
        {"delta":" median"}
        {"delta":"(x"}
        {"delta":"s"}
        {"delta":"):\n"}
        {"delta":"   "}
        {"delta":" pass"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-next-function stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r in v con de d d v con a l n v con g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re of th s t is r th s c s st th s de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c a a a m c a o d b c a d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "2073756d", "2878", "73", "29", "202f", "206c656e", "2878", "73", "290a0a0a", "646566", "206d656469616e", "2878", "73", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" sum"}
        {"delta":"(x"}
        {"delta":"s"}
        {"delta":")"}
        {"delta":" /"}
        {"delta":" len"}
        {"delta":"(x"}
        {"delta":"s"}
        {"delta":")\n\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-next-class whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r re b h m m h o g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re h t to d m t st de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a s m c d r a and d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "2073656c66", "2e6e616d65", "0a0a0a", "636c617373", "20446f67", "28", "416e696d616c", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return self.name\n\n\nclass Dog(Animal):\n    pass"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-next-class whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r re b h m m h o g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re h t to d m t st de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a s m c d r a and d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "2073656c66", "2e6e616d65", "0a0a0a", "636c617373", "20446f67", "28", "416e696d616c", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return self.name\n\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-next-class stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r re b h m m h o g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re h t to d m t st de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a s m c d r a and d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "2073656c66", "2e6e616d65", "0a0a0a", "636c617373", "20446f67", "28", "416e696d616c", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" self"}
        {"delta":".name"}
        {"delta":"\n\n\n"}
        {"delta":"class"}
        {"delta":" Dog"}
        {"delta":"("}
        {"delta":"Animal"}
        {"delta":"):\n"}
        {"delta":"   "}
        {"delta":" pass"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-next-class stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r re b h m m h o g l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re h t to d m t st de m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a s m c d r a and d a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "2073656c66", "2e6e616d65", "0a0a0a", "636c617373", "20446f67", "28", "416e696d616c", "293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" self"}
        {"delta":".name"}
        {"delta":"\n\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-main-guard whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r st de m r n m g and n r u in n for in v l of r t t t t t t t t t t t t t t t t t t t t t t t t t t t m re m n t t f t t o b s w o f for and and m g e t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a s a a s a a a a the s d s h w the a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "206e", "2025", "20", "32", "203d3d", "20", "30", "0a0a", "6966", "205f5f", "6e616d65", "5f5f", "203d3d", "20225f5f", "6d61696e", "5f5f223a0a", "202020", "206d61696e", "2829"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return n % 2 == 0\n\nif __name__ == \"__main__\":\n    main()"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-main-guard whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r st de m r n m g and n r u in n for in v l of r t t t t t t t t t t t t t t t t t t t t t t t t t t t m re m n t t f t t o b s w o f for and and m g e t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a s a a s a a a a the s d s h w the a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "206e", "2025", "20", "32", "203d3d", "20", "30", "0a0a", "6966", "205f5f", "6e616d65", "5f5f", "203d3d", "20225f5f", "6d61696e", "5f5f223a0a", "202020", "206d61696e", "2829"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return n % 2 == 0\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-main-guard stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r st de m r n m g and n r u in n for in v l of r t t t t t t t t t t t t t t t t t t t t t t t t t t t m re m n t t f t t o b s w o f for and and m g e t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a s a a s a a a a the s d s h w the a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "206e", "2025", "20", "32", "203d3d", "20", "30", "0a0a", "6966", "205f5f", "6e616d65", "5f5f", "203d3d", "20225f5f", "6d61696e", "5f5f223a0a", "202020", "206d61696e", "2829"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" n"}
        {"delta":" %"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":" =="}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n\n"}
        {"delta":"if"}
        {"delta":" __"}
        {"delta":"name"}
        {"delta":"__"}
        {"delta":" =="}
        {"delta":" \"__"}
        {"delta":"main"}
        {"delta":"__\":\n"}
        {"delta":"   "}
        {"delta":" main"}
        {"delta":"()"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-main-guard stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r st de m r n m g and n r u in n for in v l of r t t t t t t t t t t t t t t t t t t t t t t t t t t t m re m n t t f t t o b s w o f for and and m g e t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a s a a s a a a a the s d s h w the a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "206e", "2025", "20", "32", "203d3d", "20", "30", "0a0a", "6966", "205f5f", "6e616d65", "5f5f", "203d3d", "20225f5f", "6d61696e", "5f5f223a0a", "202020", "206d61696e", "2829"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" n"}
        {"delta":" %"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":" =="}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-comment whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r de h be r b th is of to h h o of re l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re be s is of t of o the be o t con r t is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a g n of of a o a s t d a g m a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "20736f72746564", "28736574", "286974656d73", "29290a0a", "23", "2054657374", "20746865", "2066756e6374696f6e", "0a", "7072696e74", "28", "756e69717565", "285b", "31", "5d2929"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return sorted(set(items))\n\n# Test the function\nprint(unique([1]))"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-comment whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r de h be r b th is of to h h o of re l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re be s is of t of o the be o t con r t is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a g n of of a o a s t d a g m a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "2072657475726e", "20736f72746564", "28736574", "286974656d73", "29290a0a", "23", "2054657374", "20746865", "2066756e6374696f6e", "0a", "7072696e74", "28", "756e69717565", "285b", "31", "5d2929"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   return sorted(set(items))\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-comment stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r de h be r b th is of to h h o of re l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re be s is of t of o the be o t con r t is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a g n of of a o a s t d a g m a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "20736f72746564", "28736574", "286974656d73", "29290a0a", "23", "2054657374", "20746865", "2066756e6374696f6e", "0a", "7072696e74", "28", "756e69717565", "285b", "31", "5d2929"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" sorted"}
        {"delta":"(set"}
        {"delta":"(items"}
        {"delta":"))\n\n"}
        {"delta":"#"}
        {"delta":" Test"}
        {"delta":" the"}
        {"delta":" function"}
        {"delta":"\n"}
        {"delta":"print"}
        {"delta":"("}
        {"delta":"unique"}
        {"delta":"(["}
        {"delta":"1"}
        {"delta":"]))"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-comment stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l r de h be r b th is of to h h o of re l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m re be s is of t of o the be o t con r t is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a g n of of a o a s t d a g m a in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "2072657475726e", "20736f72746564", "28736574", "286974656d73", "29290a0a", "23", "2054657374", "20746865", "2066756e6374696f6e", "0a", "7072696e74", "28", "756e69717565", "285b", "31", "5d2929"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" return"}
        {"delta":" sorted"}
        {"delta":"(set"}
        {"delta":"(items"}
        {"delta":"))\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-inner-if whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l for p de th re r m g to l r m re b de m d re s e l t h t t t t t t t t t t t t t t t t t t t t t t t t m e to o r w re t t be m re t t r e g s t a d s e m t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t a a a a a d d a a a r d s de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "206966", "206e6f74", "2073", "3a0a", "20202020202020", "2072657475726e", "20", "30", "0a", "202020", "2072657475726e", "20", "31", "202b", "2073697a65", "2873", "5b", "31", "3a", "5d290a0a", "646566", "2074657374", "28293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   if not s:\n        return 0\n    return 1 + size(s[1:])\n\ndef test():"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-inner-if whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l for p de th re r m g to l r m re b de m d re s e l t h t t t t t t t t t t t t t t t t t t t t t t t t m e to o r w re t t be m re t t r e g s t a d s e m t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t a a a a a d d a a a r d s de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "206966", "206e6f74", "2073", "3a0a", "20202020202020", "2072657475726e", "20", "30", "0a", "202020", "2072657475726e", "20", "31", "202b", "2073697a65", "2873", "5b", "31", "3a", "5d290a0a", "646566", "2074657374", "28293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   if not s:\n        return 0\n    return 1 + size(s[1:])\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-inner-if stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l for p de th re r m g to l r m re b de m d re s e l t h t t t t t t t t t t t t t t t t t t t t t t t t m e to o r w re t t be m re t t r e g s t a d s e m t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t a a a a a d d a a a r d s de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "206966", "206e6f74", "2073", "3a0a", "20202020202020", "2072657475726e", "20", "30", "0a", "202020", "2072657475726e", "20", "31", "202b", "2073697a65", "2873", "5b", "31", "3a", "5d290a0a", "646566", "2074657374", "28293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" if"}
        {"delta":" not"}
        {"delta":" s"}
        {"delta":":\n"}
        {"delta":"       "}
        {"delta":" return"}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":" +"}
        {"delta":" size"}
        {"delta":"(s"}
        {"delta":"["}
        {"delta":"1"}
        {"delta":":"}
        {"delta":"])\n\n"}
        {"delta":"def"}
        {"delta":" test"}
        {"delta":"():"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-inner-if stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l for p de th re r m g to l r m re b de m d re s e l t h t t t t t t t t t t t t t t t t t t t t t t t t m e to o r w re t t be m re t t r e g s t a d s e m t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a a a a t a a a a a d d a a a r d s de t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "206966", "206e6f74", "2073", "3a0a", "20202020202020", "2072657475726e", "20", "30", "0a", "202020", "2072657475726e", "20", "31", "202b", "2073697a65", "2873", "5b", "31", "3a", "5d290a0a", "646566", "2074657374", "28293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" if"}
        {"delta":" not"}
        {"delta":" s"}
        {"delta":":\n"}
        {"delta":"       "}
        {"delta":" return"}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":" +"}
        {"delta":" size"}
        {"delta":"(s"}
        {"delta":"["}
        {"delta":"1"}
        {"delta":":"}
        {"delta":"])\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-own-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l in t m g to l to st of a th re in l st to l r in to t t t t t t t t t t t t t t t t t t t t t t t t t t t m v b t t be m b in m to r w v e in be m re v be t t t t t t t t t t t t t t t t t t t t t t t t t t t a d a a a t a a s a m a a d p s t a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "20746f74616c", "203d", "20", "30", "0a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "20746f74616c", "202b3d", "2078", "0a", "202020", "2072657475726e", "20746f74616c", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   total = 0\n    for x in xs:\n        total += x\n    return total\n"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-own-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l in t m g to l to st of a th re in l st to l r in to t t t t t t t t t t t t t t t t t t t t t t t t t t t m v b t t be m b in m to r w v e in be m re v be t t t t t t t t t t t t t t t t t t t t t t t t t t t a d a a a t a a s a m a a d p s t a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "20746f74616c", "203d", "20", "30", "0a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "20746f74616c", "202b3d", "2078", "0a", "202020", "2072657475726e", "20746f74616c", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   total = 0\n    for x in xs:\n        total += x\n    return total\n"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-own-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l in t m g to l to st of a th re in l st to l r in to t t t t t t t t t t t t t t t t t t t t t t t t t t t m v b t t be m b in m to r w v e in be m re v be t t t t t t t t t t t t t t t t t t t t t t t t t t t a d a a a t a a s a m a a d p s t a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["202020", "20746f74616c", "203d", "20", "30", "0a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "20746f74616c", "202b3d", "2078", "0a", "202020", "2072657475726e", "20746f74616c", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" total"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" for"}
        {"delta":" x"}
        {"delta":" in"}
        {"delta":" xs"}
        {"delta":":\n"}
        {"delta":"       "}
        {"delta":" total"}
        {"delta":" +="}
        {"delta":" x"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" total"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-own-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l in t m g to l to st of a th re in l st to l r in to t t t t t t t t t t t t t t t t t t t t t t t t t t t m v b t t be m b in m to r w v e in be m re v be t t t t t t t t t t t t t t t t t t t t t t t t t t t a d a a a t a a s a m a a d p s t a a d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": true, "tokens": ["202020", "20746f74616c", "203d", "20", "30", "0a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "20746f74616c", "202b3d", "2078", "0a", "202020", "2072657475726e", "20746f74616c", "0a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" total"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" for"}
        {"delta":" x"}
        {"delta":" in"}
        {"delta":" xs"}
        {"delta":":\n"}
        {"delta":"       "}
        {"delta":" total"}
        {"delta":" +="}
        {"delta":" x"}
        {"delta":"\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" total"}
        {"delta":"\n"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s m w t e c h l for to m re st b e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w p p e t h l m e a p m th n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a of and st a s a a a d of the c and c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["6f73", "2e70617468", "2e6a6f696e", "28726f6f74", "2c", "206e616d65", "290a", "202020", "206966", "206f73", "2e70617468", "2e6973", "66696c65", "2870617468", "293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"os.path.join(root, name)\n    if os.path.isfile(path):"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s m w t e c h l for to m re st b e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w p p e t h l m e a p m th n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a of and st a s a a a d of the c and c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["6f73", "2e70617468", "2e6a6f696e", "28726f6f74", "2c", "206e616d65", "290a", "202020", "206966", "206f73", "2e70617468", "2e6973", "66696c65", "2870617468", "293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"os.path.join(root, name)"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-line stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s m w t e c h l for to m re st b e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w p p e t h l m e a p m th n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a of and st a s a a a d of the c and c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["6f73", "2e70617468", "2e6a6f696e", "28726f6f74", "2c", "206e616d65", "290a", "202020", "206966", "206f73", "2e70617468", "2e6973", "66696c65", "2870617468", "293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"os"}
        {"delta":".path"}
        {"delta":".join"}
        {"delta":"(root"}
        {"delta":","}
        {"delta":" name"}
        {"delta":")\n"}
        {"delta":"   "}
        {"delta":" if"}
        {"delta":" os"}
        {"delta":".path"}
        {"delta":".is"}
        {"delta":"file"}
        {"delta":"(path"}
        {"delta":"):"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s m w t e c h l for to m re st b e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w p p e t h l m e a p m th n c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a of and st a s a a a d of the c and c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["6f73", "2e70617468", "2e6a6f696e", "28726f6f74", "2c", "206e616d65", "290a", "202020", "206966", "206f73", "2e70617468", "2e6973", "66696c65", "2870617468", "293a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"os"}
        {"delta":".path"}
        {"delta":".join"}
        {"delta":"(root"}
        {"delta":","}
        {"delta":" name"}
        {"delta":")"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-line-colon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e e p is re to t l b p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r r r v w in b c th s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to u de is a p a in d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["72616e6765", "286c656e", "2867726964", "29293a0a", "20202020202020", "20726f77", "203d", "2067726964", "5b69", "5d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"range(len(grid)):\n        row = grid[i]"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line-colon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e e p is re to t l b p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r r r v w in b c th s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to u de is a p a in d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["72616e6765", "286c656e", "2867726964", "29293a0a", "20202020202020", "20726f77", "203d", "2067726964", "5b69", "5d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"range(len(grid)):"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-line-colon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e e p is re to t l b p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r r r v w in b c th s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to u de is a p a in d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["72616e6765", "286c656e", "2867726964", "29293a0a", "20202020202020", "20726f77", "203d", "2067726964", "5b69", "5d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"range"}
        {"delta":"(len"}
        {"delta":"(grid"}
        {"delta":")):\n"}
        {"delta":"       "}
        {"delta":" row"}
        {"delta":" ="}
        {"delta":" grid"}
        {"delta":"[i"}
        {"delta":"]"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line-colon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e e p is re to t l b p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r r r v w in b c th s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to u de is a p a in d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["72616e6765", "286c656e", "2867726964", "29293a0a", "20202020202020", "20726f77", "203d", "2067726964", "5b69", "5d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"range"}
        {"delta":"(len"}
        {"delta":"(grid"}
        {"delta":"))"}
        {"delta":":"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-line-semicolon whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r st con v the p and t d t be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o p to h b be c p a e b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s c d s a s c to st d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["646f63756d656e74", "2e676574", "456c656d656e74", "4279", "4964", "2827", "617070", "27293b0a", "72656e646572", "28726f6f74", "293b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"document.getElementById('app');\nrender(root);"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line-semicolon whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r st con v the p and t d t be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o p to h b be c p a e b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s c d s a s c to st d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["646f63756d656e74", "2e676574", "456c656d656e74", "4279", "4964", "2827", "617070", "27293b0a", "72656e646572", "28726f6f74", "293b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"document.getElementById('app');"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-line-semicolon stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r st con v the p and t d t be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o p to h b be c p a e b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s c d s a s c to st d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["646f63756d656e74", "2e676574", "456c656d656e74", "4279", "4964", "2827", "617070", "27293b0a", "72656e646572", "28726f6f74", "293b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"document"}
        {"delta":".get"}
        {"delta":"Element"}
        {"delta":"By"}
        {"delta":"Id"}
        {"delta":"('"}
        {"delta":"app"}
        {"delta":"');\n"}
        {"delta":"render"}
        {"delta":"(root"}
        {"delta":");"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-line-semicolon stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r st con v the p and t d t be t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o p to h b be c p a e b t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s c d s a s c to st d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["646f63756d656e74", "2e676574", "456c656d656e74", "4279", "4964", "2827", "617070", "27293b0a", "72656e646572", "28726f6f74", "293b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"document"}
        {"delta":".get"}
        {"delta":"Element"}
        {"delta":"By"}
        {"delta":"Id"}
        {"delta":"('"}
        {"delta":"app"}
        {"delta":"');"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-block whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for and to for t and l of n l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con w be con n o s g p m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a f t a e a d s l a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["696d706f7274", "206a736f6e", "0a", "696d706f7274", "20737973", "0a0a", "646566", "206d61696e", "28293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"import json\nimport sys\n\ndef main():\n    pass"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-block whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for and to for t and l of n l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con w be con n o s g p m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a f t a e a d s l a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\n"], "max_tokens": 64, "stream": false, "tokens": ["696d706f7274", "206a736f6e", "0a", "696d706f7274", "20737973", "0a0a", "646566", "206d61696e", "28293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"import json\nimport sys"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-block stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for and to for t and l of n l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con w be con n o s g p m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a f t a e a d s l a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["696d706f7274", "206a736f6e", "0a", "696d706f7274", "20737973", "0a0a", "646566", "206d61696e", "28293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"import"}
        {"delta":" json"}
        {"delta":"\n"}
        {"delta":"import"}
        {"delta":" sys"}
        {"delta":"\n\n"}
        {"delta":"def"}
        {"delta":" main"}
        {"delta":"():\n"}
        {"delta":"   "}
        {"delta":" pass"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-block stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for and to for t and l of n l in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con w be con n o s g p m v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a f t a e a d s l a s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\n"], "max_tokens": 64, "stream": true, "tokens": ["696d706f7274", "206a736f6e", "0a", "696d706f7274", "20737973", "0a0a", "646566", "206d61696e", "28293a0a", "202020", "2070617373"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"import"}
        {"delta":" json"}
        {"delta":"\n"}
        {"delta":"import"}
        {"delta":" sys"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-block-brace whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m r l b f th in l b a e f de p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re o r m w a a d v t m t l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a s p s m a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20", "2072657475726e", "2061", "202b", "2062", "3b0a", "7d0a0a", "66756e6374696f6e", "20737562", "2861", "2c", "2062", "29", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" return a + b;\n}\n\nfunction sub(a, b) {"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-block-brace whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m r l b f th in l b a e f de p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re o r m w a a d v t m t l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a s p s m a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\n"], "max_tokens": 64, "stream": false, "tokens": ["20", "2072657475726e", "2061", "202b", "2062", "3b0a", "7d0a0a", "66756e6374696f6e", "20737562", "2861", "2c", "2062", "29", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" return a + b;\n}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-block-brace stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m r l b f th in l b a e f de p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re o r m w a a d v t m t l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a s p s m a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20", "2072657475726e", "2061", "202b", "2062", "3b0a", "7d0a0a", "66756e6374696f6e", "20737562", "2861", "2c", "2062", "29", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" return"}
        {"delta":" a"}
        {"delta":" +"}
        {"delta":" b"}
        {"delta":";\n"}
        {"delta":"}\n\n"}
        {"delta":"function"}
        {"delta":" sub"}
        {"delta":"(a"}
        {"delta":","}
        {"delta":" b"}
        {"delta":")"}
        {"delta":" {"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-block-brace stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m r l b f th in l b a e f de p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re o r m w a a d v t m t l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a a s p s m a a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n\n"], "max_tokens": 64, "stream": true, "tokens": ["20", "2072657475726e", "2061", "202b", "2062", "3b0a", "7d0a0a", "66756e6374696f6e", "20737562", "2861", "2c", "2062", "29", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" return"}
        {"delta":" a"}
        {"delta":" +"}
        {"delta":" b"}
        {"delta":";\n"}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to c a m b m is m con g th to m re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m h e l is t for t t t w m t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in m n p s a a a a in a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "206e616d65", "2046524f4d", "207573657273", "205748455245", "20616765", "203e", "20", "33", "30", "3b0a", "53454c454354", "20", "31", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT name FROM users WHERE age > 30;\nSELECT 1;"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to c a m b m is m con g th to m re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m h e l is t for t t t w m t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in m n p s a a a a in a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "206e616d65", "2046524f4d", "207573657273", "205748455245", "20616765", "203e", "20", "33", "30", "3b0a", "53454c454354", "20", "31", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT name FROM users WHERE age > 30"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to c a m b m is m con g th to m re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m h e l is t for t t t w m t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in m n p s a a a a in a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "206e616d65", "2046524f4d", "207573657273", "205748455245", "20616765", "203e", "20", "33", "30", "3b0a", "53454c454354", "20", "31", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" name"}
        {"delta":" FROM"}
        {"delta":" users"}
        {"delta":" WHERE"}
        {"delta":" age"}
        {"delta":" >"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"0"}
        {"delta":";\n"}
        {"delta":"SELECT"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":";"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to c a m b m is m con g th to m re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m h e l is t for t t t w m t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in m n p s a a a a in a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "206e616d65", "2046524f4d", "207573657273", "205748455245", "20616765", "203e", "20", "33", "30", "3b0a", "53454c454354", "20", "31", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" name"}
        {"delta":" FROM"}
        {"delta":" users"}
        {"delta":" WHERE"}
        {"delta":" age"}
        {"delta":" >"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"0"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql-call whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to w w a n b in c o re e m r st of con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m v l e u is the s f t t t t l v of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in con a in h n s o a a a a a a a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "20434f554e54", "282a29", "2046524f4d", "206f7264657273", "205748455245", "206964", "20494e", "2028", "31", "2c", "20", "32", "293b0a", "2d2d", "20646f6e65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT COUNT(*) FROM orders WHERE id IN (1, 2);\n-- done"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql-call whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to w w a n b in c o re e m r st of con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m v l e u is the s f t t t t l v of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in con a in h n s o a a a a a a a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "20434f554e54", "282a29", "2046524f4d", "206f7264657273", "205748455245", "206964", "20494e", "2028", "31", "2c", "20", "32", "293b0a", "2d2d", "20646f6e65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT COUNT(*) FROM orders WHERE id IN (1, 2)"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql-call stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to w w a n b in c o re e m r st of con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m v l e u is the s f t t t t l v of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in con a in h n s o a a a a a a a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "20434f554e54", "282a29", "2046524f4d", "206f7264657273", "205748455245", "206964", "20494e", "2028", "31", "2c", "20", "32", "293b0a", "2d2d", "20646f6e65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" COUNT"}
        {"delta":"(*)"}
        {"delta":" FROM"}
        {"delta":" orders"}
        {"delta":" WHERE"}
        {"delta":" id"}
        {"delta":" IN"}
        {"delta":" ("}
        {"delta":"1"}
        {"delta":","}
        {"delta":" "}
        {"delta":"2"}
        {"delta":");\n"}
        {"delta":"--"}
        {"delta":" done"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql-call stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to w w a n b in c o re e m r st of con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m v l e u is the s f t t t t l v of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in con a in h n s o a a a a a a a p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "20434f554e54", "282a29", "2046524f4d", "206f7264657273", "205748455245", "206964", "20494e", "2028", "31", "2c", "20", "32", "293b0a", "2d2d", "20646f6e65"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" COUNT"}
        {"delta":"(*)"}
        {"delta":" FROM"}
        {"delta":" orders"}
        {"delta":" WHERE"}
        {"delta":" id"}
        {"delta":" IN"}
        {"delta":" ("}
        {"delta":"1"}
        {"delta":","}
        {"delta":" "}
        {"delta":"2"}
        {"delta":")"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql-string whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in a st b is t m de of st m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m the e n is th b de st th m w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in in n c a a v o c u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "206964", "2046524f4d", "20626f6f6b73", "205748455245", "207469746c65", "203d", "2027", "456d6d61", "273b0a0a", "54686973", "2066696e6473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT id FROM books WHERE title = 'Emma';\n\nThis finds"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql-string whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in a st b is t m de of st m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m the e n is th b de st th m w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in in n c a a v o c u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": false, "tokens": ["53454c454354", "206964", "2046524f4d", "20626f6f6b73", "205748455245", "207469746c65", "203d", "2027", "456d6d61", "273b0a0a", "54686973", "2066696e6473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT id FROM books WHERE title = 'Emma'"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-sql-string stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in a st b is t m de of st m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m the e n is th b de st th m w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in in n c a a v o c u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "206964", "2046524f4d", "20626f6f6b73", "205748455245", "207469746c65", "203d", "2027", "456d6d61", "273b0a0a", "54686973", "2066696e6473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" id"}
        {"delta":" FROM"}
        {"delta":" books"}
        {"delta":" WHERE"}
        {"delta":" title"}
        {"delta":" ="}
        {"delta":" '"}
        {"delta":"Emma"}
        {"delta":"';\n\n"}
        {"delta":"This"}
        {"delta":" finds"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-sql-string stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to in a st b is t m de of st m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m the e n is th b de st th m w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in s in in n c a a v o c u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 64, "stream": true, "tokens": ["53454c454354", "206964", "2046524f4d", "20626f6f6b73", "205748455245", "207469746c65", "203d", "2027", "456d6d61", "273b0a0a", "54686973", "2066696e6473"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" id"}
        {"delta":" FROM"}
        {"delta":" books"}
        {"delta":" WHERE"}
        {"delta":" title"}
        {"delta":" ="}
        {"delta":" '"}
        {"delta":"Emma"}
        {"delta":"'"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-javascript whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m for for be de m l r u th m s m r s for th in l f r p t t t t t t t t t t t t t t t t t t t t t t t t t t t e for p t n m re a w t re t re m m w a a m e l t t t t t t t t t t t t t t t t t t t t t t t t t t a a p d a a a a d a a a a a d p a s p a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20", "206966", "202821", "75736572", "29", "207b0a", "202020", "2072657475726e", "206e756c6c", "3b0a", "20", "207d0a", "20", "2072657475726e", "2075736572", "2e6964", "3b0a", "7d0a0a", "66756e6374696f6e", "2062", "2829", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" if (!user) {\n    return null;\n  }\n  return user.id;\n}\n\nfunction b() {"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-javascript whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m for for be de m l r u th m s m r s for th in l f r p t t t t t t t t t t t t t t t t t t t t t t t t t t t e for p t n m re a w t re t re m m w a a m e l t t t t t t t t t t t t t t t t t t t t t t t t t t a a p d a a a a d a a a a a d p a s p a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n}", "\nfunction"], "max_tokens": 64, "stream": false, "tokens": ["20", "206966", "202821", "75736572", "29", "207b0a", "202020", "2072657475726e", "206e756c6c", "3b0a", "20", "207d0a", "20", "2072657475726e", "2075736572", "2e6964", "3b0a", "7d0a0a", "66756e6374696f6e", "2062", "2829", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" if (!user) {\n    return null;\n  }\n  return user.id;"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-javascript stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m for for be de m l r u th m s m r s for th in l f r p t t t t t t t t t t t t t t t t t t t t t t t t t t t e for p t n m re a w t re t re m m w a a m e l t t t t t t t t t t t t t t t t t t t t t t t t t t a a p d a a a a d a a a a a d p a s p a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20", "206966", "202821", "75736572", "29", "207b0a", "202020", "2072657475726e", "206e756c6c", "3b0a", "20", "207d0a", "20", "2072657475726e", "2075736572", "2e6964", "3b0a", "7d0a0a", "66756e6374696f6e", "2062", "2829", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" if"}
        {"delta":" (!"}
        {"delta":"user"}
        {"delta":")"}
        {"delta":" {\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" null"}
        {"delta":";\n"}
        {"delta":" "}
        {"delta":" }\n"}
        {"delta":" "}
        {"delta":" return"}
        {"delta":" user"}
        {"delta":".id"}
        {"delta":";\n"}
        {"delta":"}\n\n"}
        {"delta":"function"}
        {"delta":" b"}
        {"delta":"()"}
        {"delta":" {"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-javascript stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m for for be de m l r u th m s m r s for th in l f r p t t t t t t t t t t t t t t t t t t t t t t t t t t t e for p t n m re a w t re t re m m w a a m e l t t t t t t t t t t t t t t t t t t t t t t t t t t a a p d a a a a d a a a a a d p a s p a a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n}", "\nfunction"], "max_tokens": 64, "stream": true, "tokens": ["20", "206966", "202821", "75736572", "29", "207b0a", "202020", "2072657475726e", "206e756c6c", "3b0a", "20", "207d0a", "20", "2072657475726e", "2075736572", "2e6964", "3b0a", "7d0a0a", "66756e6374696f6e", "2062", "2829", "207b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":" if"}
        {"delta":" (!"}
        {"delta":"user"}
        {"delta":")"}
        {"delta":" {\n"}
        {"delta":"   "}
        {"delta":" return"}
        {"delta":" null"}
        {"delta":";\n"}
        {"delta":" "}
        {"delta":" }\n"}
        {"delta":" "}
        {"delta":" return"}
        {"delta":" user"}
        {"delta":".id"}
        {"delta":";"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-shell-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c v v of con d s l to h st v in is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c l s s u g u in c to m w in o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u a p a be n for be and s c o a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["746172", "202d", "637a", "66", "206261636b7570", "2e746172", "2e677a", "20646f6373", "2f0a", "6060600a", "54686973", "206d616b6573", "20616e", "2061726368697665", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"tar -czf backup.tar.gz docs/\n```\nThis makes an archive."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-shell-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c v v of con d s l to h st v in is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c l s s u g u in c to m w in o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u a p a be n for be and s c o a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": false, "tokens": ["746172", "202d", "637a", "66", "206261636b7570", "2e746172", "2e677a", "20646f6373", "2f0a", "6060600a", "54686973", "206d616b6573", "20616e", "2061726368697665", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"tar -czf backup.tar.gz docs/\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-shell-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c v v of con d s l to h st v in is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c l s s u g u in c to m w in o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u a p a be n for be and s c o a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["746172", "202d", "637a", "66", "206261636b7570", "2e746172", "2e677a", "20646f6373", "2f0a", "6060600a", "54686973", "206d616b6573", "20616e", "2061726368697665", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"tar"}
        {"delta":" -"}
        {"delta":"cz"}
        {"delta":"f"}
        {"delta":" backup"}
        {"delta":".tar"}
        {"delta":".gz"}
        {"delta":" docs"}
        {"delta":"/\n"}
        {"delta":"```\n"}
        {"delta":"This"}
        {"delta":" makes"}
        {"delta":" an"}
        {"delta":" archive"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-shell-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c v v of con d s l to h st v in is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c l s s u g u in c to m w in o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u a p a be n for be and s c o a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": true, "tokens": ["746172", "202d", "637a", "66", "206261636b7570", "2e746172", "2e677a", "20646f6373", "2f0a", "6060600a", "54686973", "206d616b6573", "20616e", "2061726368697665", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"tar"}
        {"delta":" -"}
        {"delta":"cz"}
        {"delta":"f"}
        {"delta":" backup"}
        {"delta":".tar"}
        {"delta":".gz"}
        {"delta":" docs"}
        {"delta":"/\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-python-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h c a e h o b the v of b v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o g th t the in th s of l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a th a c the s of a a de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7072696e74", "2822", "48656c6c6f", "2c", "20776f726c64", "2122290a", "6060600a0a", "52756e", "206974", "2077697468", "20707974686f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"print(\"Hello, world!\")\n```\n\nRun it with python."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-python-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h c a e h o b the v of b v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o g th t the in th s of l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a th a c the s of a a de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": false, "tokens": ["7072696e74", "2822", "48656c6c6f", "2c", "20776f726c64", "2122290a", "6060600a0a", "52756e", "206974", "2077697468", "20707974686f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"print(\"Hello, world!\")\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-python-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h c a e h o b the v of b v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o g th t the in th s of l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a th a c the s of a a de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7072696e74", "2822", "48656c6c6f", "2c", "20776f726c64", "2122290a", "6060600a0a", "52756e", "206974", "2077697468", "20707974686f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"print"}
        {"delta":"(\""}
        {"delta":"Hello"}
        {"delta":","}
        {"delta":" world"}
        {"delta":"!\")\n"}
        {"delta":"```\n\n"}
        {"delta":"Run"}
        {"delta":" it"}
        {"delta":" with"}
        {"delta":" python"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-python-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h c a e h o b the v of b v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o g th t the in th s of l s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d a th a c the s of a a de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": true, "tokens": ["7072696e74", "2822", "48656c6c6f", "2c", "20776f726c64", "2122290a", "6060600a0a", "52756e", "206974", "2077697468", "20707974686f6e", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"print"}
        {"delta":"(\""}
        {"delta":"Hello"}
        {"delta":","}
        {"delta":" world"}
        {"delta":"!\")\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [code-cut-loop whole, code-cut-loop whole many-stops, code-cut-loop whole list-order, code-cut-loop whole several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole many-stops]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nif", "\n#", "\ndef", "\nclass"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole list-order]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole several-stops]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 11, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n        if x in seen:\n            return True"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-cut-loop whole at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 64, "stream": false, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   seen = set()\n    for x in xs:\n        if x in seen:\n            return True"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [code-cut-loop whole stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l h d v t s st r w l w st s v st be s w re s g st s v h d v s w u the th in be th t t t t t t t t t t t t t m of be s b re s e a m for in l s in a a a w l a in l s of be s a a l b a v v a t t t t t t t t t t t t t a a and a a b a a a a m s s a s a a a a s a s s a a and a a a a a a a g a t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c"}], "max_tokens": 18, "stream": false, "tokens": ["202020", "2057", "4d4d", "6e", "203d", "20574d", "74", "2829", "42", "202020", "20506f72", "2078", "2051", "6e", "2078", "57", "3a", "42", "20202020202020", "2051", "50", "2078", "2051", "6e", "2057", "4d4d", "6e", "3a", "42", "2020202020202020202020", "2072", "4d", "7475726e", "20547275", "4d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   WMMn = WMt()B    Por x Qn xW:B"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l h d v t s st r w l w st s v st be s w re s g st s v h d v s w u the th in be th t t t t t t t t t t t t t m of be s b re s e a m for in l s in a a a w l a in l s of be s a a l b a v v a t t t t t t t t t t t t t a a and a a b a a a a m s s a s a a a a s a s s a a and a a a a a a a g a t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c"}], "stop": ["BJVHWW", "BKMP", "BG", "BQP"], "max_tokens": 18, "stream": false, "tokens": ["202020", "2057", "4d4d", "6e", "203d", "20574d", "74", "2829", "42", "202020", "20506f72", "2078", "2051", "6e", "2078", "57", "3a", "42", "20202020202020", "2051", "50", "2078", "2051", "6e", "2057", "4d4d", "6e", "3a", "42", "2020202020202020202020", "2072", "4d", "7475726e", "20547275", "4d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   WMMn = WMt()B    Por x Qn xW:"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop whole stop-text]
    role: counter
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l h d v t s st r w l w st s v st be s w re s g st s v h d v s w u the th in be th t t t t t t t t t t t t t m of be s b re s e a m for in l s in a a a w l a in l s of be s a a l b a v v a t t t t t t t t t t t t t a a and a a b a a a a m s s a s a a a a s a s s a a and a a a a a a a g a t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 18, "stream": false, "tokens": ["202020", "2057", "4d4d", "6e", "203d", "20574d", "74", "2829", "42", "202020", "20506f72", "2078", "2051", "6e", "2078", "57", "3a", "42", "20202020202020", "2051", "50", "2078", "2051", "6e", "2057", "4d4d", "6e", "3a", "42", "2020202020202020202020", "2072", "4d", "7475726e", "20547275", "4d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"   WMMn = WMt()B    Por x Qn xW:B"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 11, "stream": true, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" seen"}
        {"delta":" ="}
        {"delta":" set"}
        {"delta":"()\n"}
        {"delta":"   "}
        {"delta":" for"}
        {"delta":" x"}
        {"delta":" in"}
        {"delta":" xs"}
        {"delta":":\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nclass", "\ndef", "\n#", "\nif"], "max_tokens": 11, "stream": true, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" seen"}
        {"delta":" ="}
        {"delta":" set"}
        {"delta":"()\n"}
        {"delta":"   "}
        {"delta":" for"}
        {"delta":" x"}
        {"delta":" in"}
        {"delta":" xs"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-loop stream]
    role: counter
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l re t t v l to st of a th re for st of re th u r m t t t t t t t t t t t t t t t t t t t t t t t t t t t t m and b be g m b in m to r w e in m and r l re d t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p a a s a a s a m a a a s a p a a a w t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["#"], "max_tokens": 11, "stream": true, "tokens": ["202020", "207365656e", "203d", "20736574", "28290a", "202020", "20666f72", "2078", "20696e", "207873", "3a0a", "20202020202020", "206966", "2078", "20696e", "207365656e", "3a0a", "2020202020202020202020", "2072657475726e", "2054727565"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"  "}
        {"delta":" seen"}
        {"delta":" ="}
        {"delta":" set"}
        {"delta":"()\n"}
        {"delta":"   "}
        {"delta":" for"}
        {"delta":" x"}
        {"delta":" in"}
        {"delta":" xs"}
        {"delta":":\n"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-query whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to to e b n r de a in u t to the t m r t d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m r t for a st t e re and h r con h t t de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a c a r a in e a e p n e a a of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d t t t s t t a t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 10, "stream": false, "tokens": ["53454c454354", "2063697479", "2c", "204156", "47", "287072696365", "29", "2046524f4d", "20686f6d6573", "2047524f5550", "204259", "2063697479", "204f52444552", "204259", "20", "32", "2044455343", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT city, AVG(price) FROM homes GROUP"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-query whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to to e b n r de a in u t to the t m r t d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m r t for a st t e re and h r con h t t de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a c a r a in e a e p n e a a of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d t t t s t t a t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 10, "stream": false, "tokens": ["53454c454354", "2063697479", "2c", "204156", "47", "287072696365", "29", "2046524f4d", "20686f6d6573", "2047524f5550", "204259", "2063697479", "204f52444552", "204259", "20", "32", "2044455343", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT city, AVG(price) FROM homes GROUP"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-query stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to to e b n r de a in u t to the t m r t d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m r t for a st t e re and h r con h t t de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a c a r a in e a e p n e a a of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d t t t s t t a t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 10, "stream": true, "tokens": ["53454c454354", "2063697479", "2c", "204156", "47", "287072696365", "29", "2046524f4d", "20686f6d6573", "2047524f5550", "204259", "2063697479", "204f52444552", "204259", "20", "32", "2044455343", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" city"}
        {"delta":","}
        {"delta":" AV"}
        {"delta":"G"}
        {"delta":"(price"}
        {"delta":")"}
        {"delta":" FROM"}
        {"delta":" homes"}
        {"delta":" GROUP"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [code-cut-query stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit to to e b n r de a in u t to the t m r t d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m r t for a st t e re and h r con h t t de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in p a c a r a in e a e p n e a a of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t d t t t s t t a t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [";"], "max_tokens": 10, "stream": true, "tokens": ["53454c454354", "2063697479", "2c", "204156", "47", "287072696365", "29", "2046524f4d", "20686f6d6573", "2047524f5550", "204259", "2063697479", "204f52444552", "204259", "20", "32", "2044455343", "3b"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"SELECT"}
        {"delta":" city"}
        {"delta":","}
        {"delta":" AV"}
        {"delta":"G"}
        {"delta":"(price"}
        {"delta":")"}
        {"delta":" FROM"}
        {"delta":" homes"}
        {"delta":" GROUP"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-capital whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g to re s b and is a con is o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m be a a de b o g m of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t a a p a a m a d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2043616e6265727261", "0a", "51", "3a", "2057686174", "206973", "20746865", "206361706974616c", "206f66", "2050657275", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Canberra\nQ: What is the capital of Peru?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-capital whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g to re s b and is a con is o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m be a a de b o g m of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t a a p a a m a d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": false, "tokens": ["2043616e6265727261", "0a", "51", "3a", "2057686174", "206973", "20746865", "206361706974616c", "206f66", "2050657275", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Canberra"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-capital stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g to re s b and is a con is o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m be a a de b o g m of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t a a p a a m a d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2043616e6265727261", "0a", "51", "3a", "2057686174", "206973", "20746865", "206361706974616c", "206f66", "2050657275", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Can"}
        {"delta":"berra"}
        {"delta":"\n"}
        {"delta":"Q"}
        {"delta":":"}
        {"delta":" What"}
        {"delta":" is"}
        {"delta":" the"}
        {"delta":" capital"}
        {"delta":" of"}
        {"delta":" Peru"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-capital stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g to re s b and is a con is o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m be a a de b o g m of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th t a a p a a m a d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": true, "tokens": ["2043616e6265727261", "0a", "51", "3a", "2057686174", "206973", "20746865", "206361706974616c", "206f66", "2050657275", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Can"}
        {"delta":"berra"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-sentence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of is of and of r re s and and is st th m o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is o p b u to a a for b o for m v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b a b a d a a a b a a w c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2042656361757365", "20746865", "2061786973", "206973", "2074696c746564", "2e0a", "51", "3a", "20576879", "206973", "20746865", "20736561", "2073616c", "7479", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Because the axis is tilted.\nQ: Why is the sea salty?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-sentence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of is of and of r re s and and is st th m o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is o p b u to a a for b o for m v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b a b a d a a a b a a w c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": false, "tokens": ["2042656361757365", "20746865", "2061786973", "206973", "2074696c746564", "2e0a", "51", "3a", "20576879", "206973", "20746865", "20736561", "2073616c", "7479", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Because the axis is tilted."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-sentence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of is of and of r re s and and is st th m o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is o p b u to a a for b o for m v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b a b a d a a a b a a w c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2042656361757365", "20746865", "2061786973", "206973", "2074696c746564", "2e0a", "51", "3a", "20576879", "206973", "20746865", "20736561", "2073616c", "7479", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Because"}
        {"delta":" the"}
        {"delta":" axis"}
        {"delta":" is"}
        {"delta":" tilted"}
        {"delta":".\n"}
        {"delta":"Q"}
        {"delta":":"}
        {"delta":" Why"}
        {"delta":" is"}
        {"delta":" the"}
        {"delta":" sea"}
        {"delta":" sal"}
        {"delta":"ty"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-sentence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of is of and of r re s and and is st th m o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is o p b u to a a for b o for m v a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b a b a d a a a b a a w c s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": true, "tokens": ["2042656361757365", "20746865", "2061786973", "206973", "2074696c746564", "2e0a", "51", "3a", "20576879", "206973", "20746865", "20736561", "2073616c", "7479", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Because"}
        {"delta":" the"}
        {"delta":" axis"}
        {"delta":" is"}
        {"delta":" tilted"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-blank-line whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the e v of r re s f l e and n f s the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h t of th f a a w o h c w a a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a a a a a a c a m d f a a l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20596573", "2c", "206974", "2063616e", "2e0a0a", "51", "3a", "2043616e", "2061", "20626174", "20736565", "3f0a", "41", "3a", "20596573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Yes, it can.\n\nQ: Can a bat see?\nA: Yes"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the e v of r re s f l e and n f s the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h t of th f a a w o h c w a a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a a a a a a c a m d f a a l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": false, "tokens": ["20596573", "2c", "206974", "2063616e", "2e0a0a", "51", "3a", "2043616e", "2061", "20626174", "20736565", "3f0a", "41", "3a", "20596573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Yes, it can.\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-blank-line stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the e v of r re s f l e and n f s the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h t of th f a a w o h c w a a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a a a a a a c a m d f a a l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20596573", "2c", "206974", "2063616e", "2e0a0a", "51", "3a", "2043616e", "2061", "20626174", "20736565", "3f0a", "41", "3a", "20596573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Yes"}
        {"delta":","}
        {"delta":" it"}
        {"delta":" can"}
        {"delta":".\n\n"}
        {"delta":"Q"}
        {"delta":":"}
        {"delta":" Can"}
        {"delta":" a"}
        {"delta":" bat"}
        {"delta":" see"}
        {"delta":"?\n"}
        {"delta":"A"}
        {"delta":":"}
        {"delta":" Yes"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-blank-line stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit the e v of r re s f l e and n f s the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h t of th f a a w o h c w a a h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t l a a a a a a c a m d f a a l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": true, "tokens": ["20596573", "2c", "206974", "2063616e", "2e0a0a", "51", "3a", "2043616e", "2061", "20626174", "20736565", "3f0a", "41", "3a", "20596573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Yes"}
        {"delta":","}
        {"delta":" it"}
        {"delta":" can"}
        {"delta":".\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-own-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for for be the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n b be p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a w o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20526f756768", "6c79", "206569676874", "206d696e75746573", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Roughly eight minutes."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-own-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for for be the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n b be p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a w o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": false, "tokens": ["20526f756768", "6c79", "206569676874", "206d696e75746573", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Roughly eight minutes."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-own-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for for be the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n b be p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a w o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20526f756768", "6c79", "206569676874", "206d696e75746573", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"R"}
        {"delta":"ough"}
        {"delta":"ly"}
        {"delta":" eight"}
        {"delta":" minutes"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-own-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit for for be the v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n b be p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a w o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nQ:"], "max_tokens": 64, "stream": true, "tokens": ["20526f756768", "6c79", "206569676874", "206d696e75746573", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"R"}
        {"delta":"ough"}
        {"delta":"ly"}
        {"delta":" eight"}
        {"delta":" minutes"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-arithmetic whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t of m con b m st t m be n v con t and m be r l s be of t t t t t t t t t t t t t t t t t t t t t t t t t t the st t t r t t b t t e t n u b t t f e a th st t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a a a a a g a a c a a a a g a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20536865", "20686173", "20", "33", "202b", "20", "34", "203d", "20", "37", "206170706c6573", "2e", "20546865", "20616e73776572", "206973", "20", "37", "2e0a0a", "5175657374696f6e", "3a", "20546f6d", "20686173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"She has 3 + 4 = 7 apples. The answer is 7.\n\nQuestion: Tom has"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-arithmetic whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t of m con b m st t m be n v con t and m be r l s be of t t t t t t t t t t t t t t t t t t t t t t t t t t the st t t r t t b t t e t n u b t t f e a th st t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a a a a a g a a c a a a a g a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": false, "tokens": ["20536865", "20686173", "20", "33", "202b", "20", "34", "203d", "20", "37", "206170706c6573", "2e", "20546865", "20616e73776572", "206973", "20", "37", "2e0a0a", "5175657374696f6e", "3a", "20546f6d", "20686173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"She has 3 + 4 = 7 apples. The answer is 7."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-arithmetic stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t of m con b m st t m be n v con t and m be r l s be of t t t t t t t t t t t t t t t t t t t t t t t t t t the st t t r t t b t t e t n u b t t f e a th st t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a a a a a g a a c a a a a g a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20536865", "20686173", "20", "33", "202b", "20", "34", "203d", "20", "37", "206170706c6573", "2e", "20546865", "20616e73776572", "206973", "20", "37", "2e0a0a", "5175657374696f6e", "3a", "20546f6d", "20686173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"She"}
        {"delta":" has"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":" +"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"7"}
        {"delta":" apples"}
        {"delta":"."}
        {"delta":" The"}
        {"delta":" answer"}
        {"delta":" is"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":".\n\n"}
        {"delta":"Question"}
        {"delta":":"}
        {"delta":" Tom"}
        {"delta":" has"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-arithmetic stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t of m con b m st t m be n v con t and m be r l s be of t t t t t t t t t t t t t t t t t t t t t t t t t t the st t t r t t b t t e t n u b t t f e a th st t t t t t t t t t t t t t t t t t t t t t t t t t t d a a a a a a a a a g a a c a a a a g a o a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": true, "tokens": ["20536865", "20686173", "20", "33", "202b", "20", "34", "203d", "20", "37", "206170706c6573", "2e", "20546865", "20616e73776572", "206973", "20", "37", "2e0a0a", "5175657374696f6e", "3a", "20546f6d", "20686173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"She"}
        {"delta":" has"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":" +"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"7"}
        {"delta":" apples"}
        {"delta":"."}
        {"delta":" The"}
        {"delta":" answer"}
        {"delta":" is"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-worked whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h con m st t and m r st r st t b m r st t m be r to th m be r and l s p r t t t t t t t t t t t t t t t t t t c m t t a b t t t to t a r t t t b t t t be o t t t o e a w w t t t t t t t t t t t t t t t t t t de a a a a a a a a a a a a a a a a a a a t s a a a a g a a c t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2048616c66", "206f66", "20", "34", "38", "206973", "20", "32", "34", "2e0a", "34", "38", "202b", "20", "32", "34", "203d", "20", "37", "32", "0a", "23232323", "20", "37", "32", "0a0a", "5175657374696f6e", "3a", "2041", "20627573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Half of 48 is 24.\n48 + 24 = 72\n#### 72\n\nQuestion: A bus"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-worked whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h con m st t and m r st r st t b m r st t m be r to th m be r and l s p r t t t t t t t t t t t t t t t t t t c m t t a b t t t to t a r t t t b t t t be o t t t o e a w w t t t t t t t t t t t t t t t t t t de a a a a a a a a a a a a a a a a a a a t s a a a a g a a c t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": false, "tokens": ["2048616c66", "206f66", "20", "34", "38", "206973", "20", "32", "34", "2e0a", "34", "38", "202b", "20", "32", "34", "203d", "20", "37", "32", "0a", "23232323", "20", "37", "32", "0a0a", "5175657374696f6e", "3a", "2041", "20627573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Half of 48 is 24.\n48 + 24 = 72\n#### 72"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-worked stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h con m st t and m r st r st t b m r st t m be r to th m be r and l s p r t t t t t t t t t t t t t t t t t t c m t t a b t t t to t a r t t t b t t t be o t t t o e a w w t t t t t t t t t t t t t t t t t t de a a a a a a a a a a a a a a a a a a a t s a a a a g a a c t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2048616c66", "206f66", "20", "34", "38", "206973", "20", "32", "34", "2e0a", "34", "38", "202b", "20", "32", "34", "203d", "20", "37", "32", "0a", "23232323", "20", "37", "32", "0a0a", "5175657374696f6e", "3a", "2041", "20627573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Half"}
        {"delta":" of"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"8"}
        {"delta":" is"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"4"}
        {"delta":".\n"}
        {"delta":"4"}
        {"delta":"8"}
        {"delta":" +"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"4"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"7"}
        {"delta":"2"}
        {"delta":"\n"}
        {"delta":"####"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":"2"}
        {"delta":"\n\n"}
        {"delta":"Question"}
        {"delta":":"}
        {"delta":" A"}
        {"delta":" bus"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-worked stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h con m st t and m r st r st t b m r st t m be r to th m be r and l s p r t t t t t t t t t t t t t t t t t t c m t t a b t t t to t a r t t t b t t t be o t t t o e a w w t t t t t t t t t t t t t t t t t t de a a a a a a a a a a a a a a a a a a a t s a a a a g a a c t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": true, "tokens": ["2048616c66", "206f66", "20", "34", "38", "206973", "20", "32", "34", "2e0a", "34", "38", "202b", "20", "32", "34", "203d", "20", "37", "32", "0a", "23232323", "20", "37", "32", "0a0a", "5175657374696f6e", "3a", "2041", "20627573"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Half"}
        {"delta":" of"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"8"}
        {"delta":" is"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"4"}
        {"delta":".\n"}
        {"delta":"4"}
        {"delta":"8"}
        {"delta":" +"}
        {"delta":" "}
        {"delta":"2"}
        {"delta":"4"}
        {"delta":" ="}
        {"delta":" "}
        {"delta":"7"}
        {"delta":"2"}
        {"delta":"\n"}
        {"delta":"####"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":"2"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-same-line whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t and o w f of s and r t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n u b f a de n a m st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a a a for a con the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20546865", "20616e73776572", "206973", "2028", "42", "292e", "205175657374696f6e", "3a", "205768696368", "20676173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The answer is (B). Question: Which gas"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-same-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t and o w f of s and r t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n u b f a de n a m st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a a a for a con the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": false, "tokens": ["20546865", "20616e73776572", "206973", "2028", "42", "292e", "205175657374696f6e", "3a", "205768696368", "20676173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The answer is (B). "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-same-line stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t and o w f of s and r t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n u b f a de n a m st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a a a for a con the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20546865", "20616e73776572", "206973", "2028", "42", "292e", "205175657374696f6e", "3a", "205768696368", "20676173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" answer"}
        {"delta":" is"}
        {"delta":" ("}
        {"delta":"B"}
        {"delta":")."}
        {"delta":" Question"}
        {"delta":":"}
        {"delta":" Which"}
        {"delta":" gas"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-same-line stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t and o w f of s and r t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n u b f a de n a m st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a c a a a a for a con the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 64, "stream": true, "tokens": ["20546865", "20616e73776572", "206973", "2028", "42", "292e", "205175657374696f6e", "3a", "205768696368", "20676173"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" answer"}
        {"delta":" is"}
        {"delta":" ("}
        {"delta":"B"}
        {"delta":")."}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-label whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s to m s con the of to v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th be u a n o of g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t the t t a a t a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20706f736974697665", "0a", "526576696577", "3a", "20546865", "20736f7570", "20776173", "20636f6c64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"positive\nReview: The soup was cold."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-label whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s to m s con the of to v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th be u a n o of g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t the t t a a t a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["20706f736974697665", "0a", "526576696577", "3a", "20546865", "20736f7570", "20776173", "20636f6c64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"positive"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-label stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s to m s con the of to v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th be u a n o of g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t the t t a a t a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20706f736974697665", "0a", "526576696577", "3a", "20546865", "20736f7570", "20776173", "20636f6c64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"positive"}
        {"delta":"\n"}
        {"delta":"Review"}
        {"delta":":"}
        {"delta":" The"}
        {"delta":" soup"}
        {"delta":" was"}
        {"delta":" cold"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-label stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit s to m s con the of to v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t th be u a n o of g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t the t t a a t a in a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["20706f736974697665", "0a", "526576696577", "3a", "20546865", "20736f7570", "20776173", "20636f6c64", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"positive"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-translation whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l and is of n v s de a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and b o in w o a st l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h a a o f for a n to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["205768657265", "206973", "20746865", "2073746174696f6e", "3f0a", "4672656e6368", "3a", "204d65726369", "2062656175636f7570", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Where is the station?\nFrench: Merci beaucoup."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-translation whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l and is of n v s de a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and b o in w o a st l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h a a o f for a n to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["205768657265", "206973", "20746865", "2073746174696f6e", "3f0a", "4672656e6368", "3a", "204d65726369", "2062656175636f7570", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Where is the station?"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-translation stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l and is of n v s de a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and b o in w o a st l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h a a o f for a n to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["205768657265", "206973", "20746865", "2073746174696f6e", "3f0a", "4672656e6368", "3a", "204d65726369", "2062656175636f7570", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Where"}
        {"delta":" is"}
        {"delta":" the"}
        {"delta":" station"}
        {"delta":"?\n"}
        {"delta":"French"}
        {"delta":":"}
        {"delta":" Merci"}
        {"delta":" beaucoup"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-translation stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit l and is of n v s de a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t and b o in w o a st l t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h a a o f for a n to a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["205768657265", "206973", "20746865", "2073746174696f6e", "3f0a", "4672656e6368", "3a", "204d65726369", "2062656175636f7570", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Where"}
        {"delta":" is"}
        {"delta":" the"}
        {"delta":" station"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-entities whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in b and b e th e m re t st con to w s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in m u t v t t t a t t be c a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for m a a a o a a a a a a t d a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20416461", "204c6f76", "656c", "616365", "2c", "204c6f6e646f6e", "2c", "20", "31", "38", "34", "33", "0a", "54657874", "3a", "204d61726965"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Ada Lovelace, London, 1843\nText: Marie"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-entities whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in b and b e th e m re t st con to w s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in m u t v t t t a t t be c a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for m a a a o a a a a a a t d a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": false, "tokens": ["20416461", "204c6f76", "656c", "616365", "2c", "204c6f6e646f6e", "2c", "20", "31", "38", "34", "33", "0a", "54657874", "3a", "204d61726965"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Ada Lovelace, London, 1843"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-entities stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in b and b e th e m re t st con to w s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in m u t v t t t a t t be c a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for m a a a o a a a a a a t d a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20416461", "204c6f76", "656c", "616365", "2c", "204c6f6e646f6e", "2c", "20", "31", "38", "34", "33", "0a", "54657874", "3a", "204d61726965"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":"da"}
        {"delta":" Lov"}
        {"delta":"el"}
        {"delta":"ace"}
        {"delta":","}
        {"delta":" London"}
        {"delta":","}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"8"}
        {"delta":"4"}
        {"delta":"3"}
        {"delta":"\n"}
        {"delta":"Text"}
        {"delta":":"}
        {"delta":" Marie"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-entities stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in b and b e th e m re t st con to w s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u in m u t v t t t a t t be c a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for m a a a o a a a a a a t d a n t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 64, "stream": true, "tokens": ["20416461", "204c6f76", "656c", "616365", "2c", "204c6f6e646f6e", "2c", "20", "31", "38", "34", "33", "0a", "54657874", "3a", "204d61726965"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":"da"}
        {"delta":" Lov"}
        {"delta":"el"}
        {"delta":"ace"}
        {"delta":","}
        {"delta":" London"}
        {"delta":","}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"8"}
        {"delta":"4"}
        {"delta":"3"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-separator whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p is n a n w d t r con to e s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w con for g l a m f to de be of a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b o for a is r m a a t m a is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2041", "2073747572", "6479", "20626f74746c65", "2074686174", "206b65657073", "20746561", "20686f74", "2e0a", "232323", "0a", "50726f64756374", "3a", "206c616d70"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A sturdy bottle that keeps tea hot.\n###\nProduct: lamp"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-separator whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p is n a n w d t r con to e s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w con for g l a m f to de be of a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b o for a is r m a a t m a is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["###"], "max_tokens": 64, "stream": false, "tokens": ["2041", "2073747572", "6479", "20626f74746c65", "2074686174", "206b65657073", "20746561", "20686f74", "2e0a", "232323", "0a", "50726f64756374", "3a", "206c616d70"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A sturdy bottle that keeps tea hot.\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-separator stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p is n a n w d t r con to e s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w con for g l a m f to de be of a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b o for a is r m a a t m a is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2041", "2073747572", "6479", "20626f74746c65", "2074686174", "206b65657073", "20746561", "20686f74", "2e0a", "232323", "0a", "50726f64756374", "3a", "206c616d70"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":" stur"}
        {"delta":"dy"}
        {"delta":" bottle"}
        {"delta":" that"}
        {"delta":" keeps"}
        {"delta":" tea"}
        {"delta":" hot"}
        {"delta":".\n"}
        {"delta":"###"}
        {"delta":"\n"}
        {"delta":"Product"}
        {"delta":":"}
        {"delta":" lamp"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-separator stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit p is n a n w d t r con to e s con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t w con for g l a m f to de be of a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b o for a is r m a a t m a is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["###"], "max_tokens": 64, "stream": true, "tokens": ["2041", "2073747572", "6479", "20626f74746c65", "2074686174", "206b65657073", "20746561", "20686f74", "2e0a", "232323", "0a", "50726f64756374", "3a", "206c616d70"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"A"}
        {"delta":" stur"}
        {"delta":"dy"}
        {"delta":" bottle"}
        {"delta":" that"}
        {"delta":" keeps"}
        {"delta":" tea"}
        {"delta":" hot"}
        {"delta":".\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-separator-inline whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n e v s to t con of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r w s a w l m m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n st l a a the d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["2062696c6c696e67", "20232323", "205469636b6574", "3a", "2049", "2063616e6e6f74", "206c6f67", "20696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"billing ### Ticket: I cannot log in"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-separator-inline whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n e v s to t con of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r w s a w l m m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n st l a a the d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["###"], "max_tokens": 64, "stream": false, "tokens": ["2062696c6c696e67", "20232323", "205469636b6574", "3a", "2049", "2063616e6e6f74", "206c6f67", "20696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"billing "}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-separator-inline stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n e v s to t con of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r w s a w l m m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n st l a a the d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["2062696c6c696e67", "20232323", "205469636b6574", "3a", "2049", "2063616e6e6f74", "206c6f67", "20696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b"}
        {"delta":"illing"}
        {"delta":" ###"}
        {"delta":" Ticket"}
        {"delta":":"}
        {"delta":" I"}
        {"delta":" cannot"}
        {"delta":" log"}
        {"delta":" in"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-separator-inline stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n e v s to t con of t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r w s a w l m m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n st l a a the d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t s t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["###"], "max_tokens": 64, "stream": true, "tokens": ["2062696c6c696e67", "20232323", "205469636b6574", "3a", "2049", "2063616e6e6f74", "206c6f67", "20696e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"b"}
        {"delta":"illing"}
        {"delta":" "}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-rule whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con l e p p r l th s a and e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n v l f p to and n a and v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b m a w a g b a h a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20546865", "206d656574696e67", "206d6f766564", "20746f", "205468757273646179", "2e0a", "2d2d2d0a", "456d61696c", "3a", "2044656172", "20616c6c", "2c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The meeting moved to Thursday.\n---\nEmail: Dear all,"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-rule whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con l e p p r l th s a and e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n v l f p to and n a and v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b m a w a g b a h a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n---"], "max_tokens": 64, "stream": false, "tokens": ["20546865", "206d656574696e67", "206d6f766564", "20746f", "205468757273646179", "2e0a", "2d2d2d0a", "456d61696c", "3a", "2044656172", "20616c6c", "2c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The meeting moved to Thursday."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-rule stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con l e p p r l th s a and e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n v l f p to and n a and v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b m a w a g b a h a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20546865", "206d656574696e67", "206d6f766564", "20746f", "205468757273646179", "2e0a", "2d2d2d0a", "456d61696c", "3a", "2044656172", "20616c6c", "2c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" meeting"}
        {"delta":" moved"}
        {"delta":" to"}
        {"delta":" Thursday"}
        {"delta":".\n"}
        {"delta":"---\n"}
        {"delta":"Email"}
        {"delta":":"}
        {"delta":" Dear"}
        {"delta":" all"}
        {"delta":","}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-rule stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con l e p p r l th s a and e t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n v l f p to and n a and v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b m a w a g b a h a a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n---"], "max_tokens": 64, "stream": true, "tokens": ["20546865", "206d656574696e67", "206d6f766564", "20746f", "205468757273646179", "2e0a", "2d2d2d0a", "456d61696c", "3a", "2044656172", "20616c6c", "2c"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"The"}
        {"delta":" meeting"}
        {"delta":" moved"}
        {"delta":" to"}
        {"delta":" Thursday"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-rule-bullets whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w con th th n to th o to l be s p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s r t f be t f be and st a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a a a the t a c t g d a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["50726f", "73", "3a0a", "2d", "206368656170", "0a", "2d", "206c69676874", "0a", "2d2d2d0a", "4974656d", "3a", "2074656e74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pros:\n- cheap\n- light\n---\nItem: tent"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-rule-bullets whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w con th th n to th o to l be s p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s r t f be t f be and st a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a a a the t a c t g d a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n---"], "max_tokens": 64, "stream": false, "tokens": ["50726f", "73", "3a0a", "2d", "206368656170", "0a", "2d", "206c69676874", "0a", "2d2d2d0a", "4974656d", "3a", "2074656e74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pros:\n- cheap\n- light"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-rule-bullets stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w con th th n to th o to l be s p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s r t f be t f be and st a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a a a the t a c t g d a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["50726f", "73", "3a0a", "2d", "206368656170", "0a", "2d", "206c69676874", "0a", "2d2d2d0a", "4974656d", "3a", "2074656e74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pro"}
        {"delta":"s"}
        {"delta":":\n"}
        {"delta":"-"}
        {"delta":" cheap"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" light"}
        {"delta":"\n"}
        {"delta":"---\n"}
        {"delta":"Item"}
        {"delta":":"}
        {"delta":" tent"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-rule-bullets stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit w con th th n to th o to l be s p t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h s r t f be t f be and st a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a a a the t a c t g d a f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n---"], "max_tokens": 64, "stream": true, "tokens": ["50726f", "73", "3a0a", "2d", "206368656170", "0a", "2d", "206c69676874", "0a", "2d2d2d0a", "4974656d", "3a", "2074656e74"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pro"}
        {"delta":"s"}
        {"delta":":\n"}
        {"delta":"-"}
        {"delta":" cheap"}
        {"delta":"\n"}
        {"delta":"-"}
        {"delta":" light"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-short-answer whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de r c r re s of c e o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re d be to a a for u f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n s th a a a and f st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["204c656f6e6172646f", "206461", "2056696e6369", "2e0a", "51", "3a", "2057686f", "2077726f7465", "20456d6d61", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Leonardo da Vinci.\nQ: Who wrote Emma?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-short-answer whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de r c r re s of c e o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re d be to a a for u f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n s th a a a and f st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [".", "\n"], "max_tokens": 64, "stream": false, "tokens": ["204c656f6e6172646f", "206461", "2056696e6369", "2e0a", "51", "3a", "2057686f", "2077726f7465", "20456d6d61", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Leonardo da Vinci"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-short-answer stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de r c r re s of c e o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re d be to a a for u f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n s th a a a and f st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["204c656f6e6172646f", "206461", "2056696e6369", "2e0a", "51", "3a", "2057686f", "2077726f7465", "20456d6d61", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Leon"}
        {"delta":"ardo"}
        {"delta":" da"}
        {"delta":" Vinci"}
        {"delta":".\n"}
        {"delta":"Q"}
        {"delta":":"}
        {"delta":" Who"}
        {"delta":" wrote"}
        {"delta":" Emma"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-short-answer stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit de r c r re s of c e o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re d be to a a for u f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n s th a a a and f st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t s t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [".", "\n"], "max_tokens": 64, "stream": true, "tokens": ["204c656f6e6172646f", "206461", "2056696e6369", "2e0a", "51", "3a", "2057686f", "2077726f7465", "20456d6d61", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Leon"}
        {"delta":"ardo"}
        {"delta":" da"}
        {"delta":" Vinci"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-short-number whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m re a is a to re s for f is n to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a be a a re e o de re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a t a a c s a m the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["20", "31", "39", "36", "39", "0a", "51", "3a", "205768656e", "20646964", "20746865", "2077616c6c", "2066616c6c", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1969\nQ: When did the wall fall?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-short-number whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m re a is a to re s for f is n to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a be a a re e o de re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a t a a c s a m the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [".", "\n"], "max_tokens": 64, "stream": false, "tokens": ["20", "31", "39", "36", "39", "0a", "51", "3a", "205768656e", "20646964", "20746865", "2077616c6c", "2066616c6c", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1969"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-short-number stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m re a is a to re s for f is n to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a be a a re e o de re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a t a a c s a m the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["20", "31", "39", "36", "39", "0a", "51", "3a", "205768656e", "20646964", "20746865", "2077616c6c", "2066616c6c", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1"}
        {"delta":"9"}
        {"delta":"6"}
        {"delta":"9"}
        {"delta":"\n"}
        {"delta":"Q"}
        {"delta":":"}
        {"delta":" When"}
        {"delta":" did"}
        {"delta":" the"}
        {"delta":" wall"}
        {"delta":" fall"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [shot-short-number stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit m re a is a to re s for f is n to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a be a a re e o de re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a a t a a c s a m the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": [".", "\n"], "max_tokens": 64, "stream": true, "tokens": ["20", "31", "39", "36", "39", "0a", "51", "3a", "205768656e", "20646964", "20746865", "2077616c6c", "2066616c6c", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"1"}
        {"delta":"9"}
        {"delta":"6"}
        {"delta":"9"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [shot-cut-reasoning whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e t be m re r be e v m for de m m is g be v con t and m is g r l s t t t t t t t t t t t t t t t t t t t t t h of f t t t s t r t t con u t t t s t n u b t t t f e a t t t t t t t t t t t t t t t t t t t t t b o to a a a for a a a a st p a a a for a a c a a a a a g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 16, "stream": false, "tokens": ["2045616368", "20626f78", "20686f6c6473", "20", "31", "32", "2065676773", "2c", "20736f", "20", "35", "20626f786573", "20686f6c64", "20", "36", "30", "2065676773", "2e", "20546865", "20616e73776572", "206973", "20", "36", "30", "2e0a0a", "5175657374696f6e", "3a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Each box holds 12 eggs, so 5 boxes hold 60"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-reasoning whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e t be m re r be e v m for de m m is g be v con t and m is g r l s t t t t t t t t t t t t t t t t t t t t t h of f t t t s t r t t con u t t t s t n u b t t t f e a t t t t t t t t t t t t t t t t t t t t t b o to a a a for a a a a st p a a a for a a c a a a a a g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 16, "stream": false, "tokens": ["2045616368", "20626f78", "20686f6c6473", "20", "31", "32", "2065676773", "2c", "20736f", "20", "35", "20626f786573", "20686f6c64", "20", "36", "30", "2065676773", "2e", "20546865", "20616e73776572", "206973", "20", "36", "30", "2e0a0a", "5175657374696f6e", "3a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Each box holds 12 eggs, so 5 boxes hold 60"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-reasoning stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e t be m re r be e v m for de m m is g be v con t and m is g r l s t t t t t t t t t t t t t t t t t t t t t h of f t t t s t r t t con u t t t s t n u b t t t f e a t t t t t t t t t t t t t t t t t t t t t b o to a a a for a a a a st p a a a for a a c a a a a a g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 16, "stream": true, "tokens": ["2045616368", "20626f78", "20686f6c6473", "20", "31", "32", "2065676773", "2c", "20736f", "20", "35", "20626f786573", "20686f6c64", "20", "36", "30", "2065676773", "2e", "20546865", "20616e73776572", "206973", "20", "36", "30", "2e0a0a", "5175657374696f6e", "3a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Each"}
        {"delta":" box"}
        {"delta":" holds"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"2"}
        {"delta":" eggs"}
        {"delta":","}
        {"delta":" so"}
        {"delta":" "}
        {"delta":"5"}
        {"delta":" boxes"}
        {"delta":" hold"}
        {"delta":" "}
        {"delta":"6"}
        {"delta":"0"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-reasoning stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit e t be m re r be e v m for de m m is g be v con t and m is g r l s t t t t t t t t t t t t t t t t t t t t t h of f t t t s t r t t con u t t t s t n u b t t t f e a t t t t t t t t t t t t t t t t t t t t t b o to a a a for a a a a st p a a a for a a c a a a a a g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["Question:", "\n\n"], "max_tokens": 16, "stream": true, "tokens": ["2045616368", "20626f78", "20686f6c6473", "20", "31", "32", "2065676773", "2c", "20736f", "20", "35", "20626f786573", "20686f6c64", "20", "36", "30", "2065676773", "2e", "20546865", "20616e73776572", "206973", "20", "36", "30", "2e0a0a", "5175657374696f6e", "3a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Each"}
        {"delta":" box"}
        {"delta":" holds"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"2"}
        {"delta":" eggs"}
        {"delta":","}
        {"delta":" so"}
        {"delta":" "}
        {"delta":"5"}
        {"delta":" boxes"}
        {"delta":" hold"}
        {"delta":" "}
        {"delta":"6"}
        {"delta":"0"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-label whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is e g a to m s th v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for t c d be u a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n a g m t t a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 2, "stream": false, "tokens": ["206e65757472616c", "2c", "206c65616e696e67", "206e65676174697665", "0a", "526576696577", "3a", "2046696e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"neutral,"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-label whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is e g a to m s th v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for t c d be u a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n a g m t t a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 2, "stream": false, "tokens": ["206e65757472616c", "2c", "206c65616e696e67", "206e65676174697665", "0a", "526576696577", "3a", "2046696e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"neutral,"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-label stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is e g a to m s th v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for t c d be u a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n a g m t t a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 2, "stream": true, "tokens": ["206e65757472616c", "2c", "206c65616e696e67", "206e65676174697665", "0a", "526576696577", "3a", "2046696e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"neutral"}
        {"delta":","}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [shot-cut-label stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is e g a to m s th v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t for t c d be u a to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t n a g m t t a w a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n"], "max_tokens": 2, "stream": true, "tokens": ["206e65757472616c", "2c", "206c65616e696e67", "206e65676174697665", "0a", "526576696577", "3a", "2046696e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"neutral"}
        {"delta":","}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [json-object whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con u con th f v f th p con m con is to h to and is r v t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in a d con in h u t t t is to and b o d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to s s a a d a a a s a a a a s f a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "6e616d65", "223a", "2022", "41", "6461", "222c", "2022", "616765", "223a", "20", "33", "36", "7d0a", "6060600a", "54686174", "206973", "20746865", "207265636f7264", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"name\": \"Ada\", \"age\": 36}\n```\nThat is the record."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-object whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con u con th f v f th p con m con is to h to and is r v t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in a d con in h u t t t is to and b o d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to s s a a d a a a s a a a a s f a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "6e616d65", "223a", "2022", "41", "6461", "222c", "2022", "616765", "223a", "20", "33", "36", "7d0a", "6060600a", "54686174", "206973", "20746865", "207265636f7264", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"name\": \"Ada\", \"age\": 36}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-object stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con u con th f v f th p con m con is to h to and is r v t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in a d con in h u t t t is to and b o d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to s s a a d a a a s a a a a s f a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "6e616d65", "223a", "2022", "41", "6461", "222c", "2022", "616765", "223a", "20", "33", "36", "7d0a", "6060600a", "54686174", "206973", "20746865", "207265636f7264", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"name"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"A"}
        {"delta":"da"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"age"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"6"}
        {"delta":"}\n"}
        {"delta":"```\n"}
        {"delta":"That"}
        {"delta":" is"}
        {"delta":" the"}
        {"delta":" record"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-object stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con u con th f v f th p con m con is to h to and is r v t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in a d con in h u t t t is to and b o d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to s s a a d a a a s a a a a s f a a c a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "6e616d65", "223a", "2022", "41", "6461", "222c", "2022", "616765", "223a", "20", "33", "36", "7d0a", "6060600a", "54686174", "206973", "20746865", "207265636f7264", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"name"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"A"}
        {"delta":"da"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"age"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"3"}
        {"delta":"6"}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-indented whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th is con l h m th de con u to h v o g v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be t in and u con n t in r u st is to f and g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a s s a a a w s in a s in a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b0a", "20", "2022", "6f6b", "223a", "2074727565", "2c0a", "20", "2022", "6974656d73", "223a", "205b5d0a", "7d0a", "6060600a", "4c6574", "206d65", "206b6e6f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n  \"ok\": true,\n  \"items\": []\n}\n```\nLet me know."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-indented whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th is con l h m th de con u to h v o g v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be t in and u con n t in r u st is to f and g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a s s a a a w s in a s in a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["7b0a", "20", "2022", "6f6b", "223a", "2074727565", "2c0a", "20", "2022", "6974656d73", "223a", "205b5d0a", "7d0a", "6060600a", "4c6574", "206d65", "206b6e6f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n  \"ok\": true,\n  \"items\": []\n}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-indented stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th is con l h m th de con u to h v o g v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be t in and u con n t in r u st is to f and g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a s s a a a w s in a s in a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b0a", "20", "2022", "6f6b", "223a", "2074727565", "2c0a", "20", "2022", "6974656d73", "223a", "205b5d0a", "7d0a", "6060600a", "4c6574", "206d65", "206b6e6f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"ok"}
        {"delta":"\":"}
        {"delta":" true"}
        {"delta":",\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"items"}
        {"delta":"\":"}
        {"delta":" []\n"}
        {"delta":"}\n"}
        {"delta":"```\n"}
        {"delta":"Let"}
        {"delta":" me"}
        {"delta":" know"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-indented stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th is con l h m th de con u to h v o g v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t be t in and u con n t in r u st is to f and g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a a a s s a a a w s in a s in a s a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["7b0a", "20", "2022", "6f6b", "223a", "2074727565", "2c0a", "20", "2022", "6974656d73", "223a", "205b5d0a", "7d0a", "6060600a", "4c6574", "206d65", "206b6e6f77", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"ok"}
        {"delta":"\":"}
        {"delta":" true"}
        {"delta":",\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"items"}
        {"delta":"\":"}
        {"delta":" []\n"}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-array whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit b s f th in f th p h b v is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de f con in o con in is of th de d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c s a a is a a v and s r de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["5b22", "726564", "222c", "2022", "677265656e", "222c", "2022", "626c7565", "225d0a", "6060600a0a", "5468726565", "20636f6c6f757273", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"[\"red\", \"green\", \"blue\"]\n```\n\nThree colours."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-array whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit b s f th in f th p h b v is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de f con in o con in is of th de d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c s a a is a a v and s r de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["5b22", "726564", "222c", "2022", "677265656e", "222c", "2022", "626c7565", "225d0a", "6060600a0a", "5468726565", "20636f6c6f757273", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"[\"red\", \"green\", \"blue\"]"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-array stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit b s f th in f th p h b v is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de f con in o con in is of th de d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c s a a is a a v and s r de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["5b22", "726564", "222c", "2022", "677265656e", "222c", "2022", "626c7565", "225d0a", "6060600a0a", "5468726565", "20636f6c6f757273", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"[\""}
        {"delta":"red"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"green"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"blue"}
        {"delta":"\"]\n"}
        {"delta":"```\n\n"}
        {"delta":"Three"}
        {"delta":" colours"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-array stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit b s f th in f th p h b v is v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t de f con in o con in is of th de d t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c s a a is a a v and s r de a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["5b22", "726564", "222c", "2022", "677265656e", "222c", "2022", "626c7565", "225d0a", "6060600a0a", "5468726565", "20636f6c6f757273", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"[\""}
        {"delta":"red"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"green"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"blue"}
        {"delta":"\"]"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-nested whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con be con de n con m be e th th con a f f th w c v h t t t t t t t t t t t t t t t t t t t t t t t t t t t t g p u b f u t t t in d u st s con in s con to to t t t t t t t t t t t t t t t t t t t t t t t t t t t t to d s h a s a a a a s s b a a a a c e s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "75736572", "223a", "207b22", "6964", "223a", "20", "37", "2c", "2022", "74616773", "223a", "205b22", "61", "222c", "2022", "62", "225d", "7d7d0a", "6060600a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"user\": {\"id\": 7, \"tags\": [\"a\", \"b\"]}}\n```\n"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-nested whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con be con de n con m be e th th con a f f th w c v h t t t t t t t t t t t t t t t t t t t t t t t t t t t t g p u b f u t t t in d u st s con in s con to to t t t t t t t t t t t t t t t t t t t t t t t t t t t t to d s h a s a a a a s s b a a a a c e s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "75736572", "223a", "207b22", "6964", "223a", "20", "37", "2c", "2022", "74616773", "223a", "205b22", "61", "222c", "2022", "62", "225d", "7d7d0a", "6060600a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"user\": {\"id\": 7, \"tags\": [\"a\", \"b\"]}}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-nested stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con be con de n con m be e th th con a f f th w c v h t t t t t t t t t t t t t t t t t t t t t t t t t t t t g p u b f u t t t in d u st s con in s con to to t t t t t t t t t t t t t t t t t t t t t t t t t t t t to d s h a s a a a a s s b a a a a c e s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "75736572", "223a", "207b22", "6964", "223a", "20", "37", "2c", "2022", "74616773", "223a", "205b22", "61", "222c", "2022", "62", "225d", "7d7d0a", "6060600a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"user"}
        {"delta":"\":"}
        {"delta":" {\""}
        {"delta":"id"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":","}
        {"delta":" \""}
        {"delta":"tags"}
        {"delta":"\":"}
        {"delta":" [\""}
        {"delta":"a"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"b"}
        {"delta":"\"]"}
        {"delta":"}}\n"}
        {"delta":"```\n"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-nested stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con be con de n con m be e th th con a f f th w c v h t t t t t t t t t t t t t t t t t t t t t t t t t t t t g p u b f u t t t in d u st s con in s con to to t t t t t t t t t t t t t t t t t t t t t t t t t t t t to d s h a s a a a a s s b a a a a c e s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "75736572", "223a", "207b22", "6964", "223a", "20", "37", "2c", "2022", "74616773", "223a", "205b22", "61", "222c", "2022", "62", "225d", "7d7d0a", "6060600a"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"user"}
        {"delta":"\":"}
        {"delta":" {\""}
        {"delta":"id"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"7"}
        {"delta":","}
        {"delta":" \""}
        {"delta":"tags"}
        {"delta":"\":"}
        {"delta":" [\""}
        {"delta":"a"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"b"}
        {"delta":"\"]"}
        {"delta":"}}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-backticks whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con h r con th the h be m of th to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s de u in s is l s d de is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to a a s a of a e a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "68", "696e74", "223a", "2022", "52756e", "2060", "6d616b65", "60", "206669727374", "2e22", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"hint\": \"Run `make` first.\"}\n```\nDone."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-backticks whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con h r con th the h be m of th to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s de u in s is l s d de is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to a a s a of a e a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "68", "696e74", "223a", "2022", "52756e", "2060", "6d616b65", "60", "206669727374", "2e22", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"hint\": \"Run `make` first.\"}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-backticks stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con h r con th the h be m of th to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s de u in s is l s d de is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to a a s a of a e a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "68", "696e74", "223a", "2022", "52756e", "2060", "6d616b65", "60", "206669727374", "2e22", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"h"}
        {"delta":"int"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Run"}
        {"delta":" `"}
        {"delta":"make"}
        {"delta":"`"}
        {"delta":" first"}
        {"delta":".\""}
        {"delta":"}\n"}
        {"delta":"```\n"}
        {"delta":"Done"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-backticks stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con h r con th the h be m of th to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s de u in s is l s d de is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to a a s a of a e a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "68", "696e74", "223a", "2022", "52756e", "2060", "6d616b65", "60", "206669727374", "2e22", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"h"}
        {"delta":"int"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Run"}
        {"delta":" `"}
        {"delta":"make"}
        {"delta":"`"}
        {"delta":" first"}
        {"delta":".\""}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-bare-fence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con th w con th de f th s con m g v a con to h g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g o re u in d con in w u t t t a t is to u o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to is s s a u a a con s a a a a a a s a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "73656e74", "696d656e74", "223a", "2022", "706f736974697665", "222c", "2022", "73636f7265", "223a", "20", "30", "2e", "39", "33", "7d0a", "6060600a", "546865", "20726576696577"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"sentiment\": \"positive\", \"score\": 0.93}\n```\nThe review"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-bare-fence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con th w con th de f th s con m g v a con to h g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g o re u in d con in w u t t t a t is to u o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to is s s a u a a con s a a a a a a s a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "73656e74", "696d656e74", "223a", "2022", "706f736974697665", "222c", "2022", "73636f7265", "223a", "20", "30", "2e", "39", "33", "7d0a", "6060600a", "546865", "20726576696577"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"sentiment\": \"positive\", \"score\": 0.93}\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-bare-fence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con th w con th de f th s con m g v a con to h g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g o re u in d con in w u t t t a t is to u o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to is s s a u a a con s a a a a a a s a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "73656e74", "696d656e74", "223a", "2022", "706f736974697665", "222c", "2022", "73636f7265", "223a", "20", "30", "2e", "39", "33", "7d0a", "6060600a", "546865", "20726576696577"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"sent"}
        {"delta":"iment"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"positive"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"score"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"."}
        {"delta":"9"}
        {"delta":"3"}
        {"delta":"}\n"}
        {"delta":"```\n"}
        {"delta":"The"}
        {"delta":" review"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-bare-fence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con th w con th de f th s con m g v a con to h g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g o re u in d con in w u t t t a t is to u o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to is s s a u a a con s a a a a a a s a the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "73656e74", "696d656e74", "223a", "2022", "706f736974697665", "222c", "2022", "73636f7265", "223a", "20", "30", "2e", "39", "33", "7d0a", "6060600a", "546865", "20726576696577"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"sent"}
        {"delta":"iment"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"positive"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"score"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"0"}
        {"delta":"."}
        {"delta":"9"}
        {"delta":"3"}
        {"delta":"}\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-same-line whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con p con m st r p u is n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g a u t t t d for de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to g s a a a a a r a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "616e73776572", "223a", "20", "34", "32", "7d", "606060", "20486f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"answer\": 42}``` Hope that helps."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-same-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con p con m st r p u is n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g a u t t t d for de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to g s a a a a a r a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "616e73776572", "223a", "20", "34", "32", "7d", "606060", "20486f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"answer\": 42}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-same-line stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con p con m st r p u is n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g a u t t t d for de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to g s a a a a a r a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "616e73776572", "223a", "20", "34", "32", "7d", "606060", "20486f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"answer"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"2"}
        {"delta":"}"}
        {"delta":"```"}
        {"delta":" Hope"}
        {"delta":" that"}
        {"delta":" helps"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-same-line stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con p con m st r p u is n st v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g a u t t t d for de l is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to g s a a a a a r a n a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "616e73776572", "223a", "20", "34", "32", "7d", "606060", "20486f7065", "2074686174", "2068656c7073", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"answer"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"4"}
        {"delta":"2"}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-accents whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con and con th v to f th p of re con l to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g th u in a o con in d s f u con is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to st s a for th a a d a a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "63697479", "223a", "2022", "53c3a36f", "205061756c6f", "222c", "2022", "6361", "66", "c3a9", "223a", "2074727565", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"city\": \"São Paulo\", \"café\": true}\n```\nDone."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-accents whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con and con th v to f th p of re con l to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g th u in a o con in d s f u con is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to st s a for th a a d a a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "63697479", "223a", "2022", "53c3a36f", "205061756c6f", "222c", "2022", "6361", "66", "c3a9", "223a", "2074727565", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"city\": \"São Paulo\", \"café\": true}\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-accents stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con and con th v to f th p of re con l to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g th u in a o con in d s f u con is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to st s a for th a a d a a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "63697479", "223a", "2022", "53c3a36f", "205061756c6f", "222c", "2022", "6361", "66", "c3a9", "223a", "2074727565", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"city"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"São"}
        {"delta":" Paulo"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"ca"}
        {"delta":"f"}
        {"delta":"é"}
        {"delta":"\":"}
        {"delta":" true"}
        {"delta":"}\n"}
        {"delta":"```\n"}
        {"delta":"Done"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-accents stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con and con th v to f th p of re con l to h re v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g th u in a o con in d s f u con is to and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to st s a for th a a d a a s s a s f a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t t t t t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "63697479", "223a", "2022", "53c3a36f", "205061756c6f", "222c", "2022", "6361", "66", "c3a9", "223a", "2074727565", "7d0a", "6060600a", "446f6e65", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"city"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"São"}
        {"delta":" Paulo"}
        {"delta":"\","}
        {"delta":" \""}
        {"delta":"ca"}
        {"delta":"f"}
        {"delta":"é"}
        {"delta":"\":"}
        {"delta":" true"}
        {"delta":"}\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-tag whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a l w be con in m a re g b and d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p de t r u the m p h u w b h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m de a p s d l m a a p a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["3c", "6a736f6e", "3e7b", "22", "76616c6964", "223a", "2066616c7365", "7d3c2f", "6a736f6e", "3e0a", "546865", "2064617465", "206973", "206d697373696e67", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<json>{\"valid\": false}</json>\nThe date is missing."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-tag whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a l w be con in m a re g b and d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p de t r u the m p h u w b h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m de a p s d l m a a p a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</json>"], "max_tokens": 64, "stream": false, "tokens": ["3c", "6a736f6e", "3e7b", "22", "76616c6964", "223a", "2066616c7365", "7d3c2f", "6a736f6e", "3e0a", "546865", "2064617465", "206973", "206d697373696e67", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<json>{\"valid\": false}"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-tag stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a l w be con in m a re g b and d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p de t r u the m p h u w b h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m de a p s d l m a a p a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["3c", "6a736f6e", "3e7b", "22", "76616c6964", "223a", "2066616c7365", "7d3c2f", "6a736f6e", "3e0a", "546865", "2064617465", "206973", "206d697373696e67", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<json"}
        {"delta":">{"}
        {"delta":"\""}
        {"delta":"valid"}
        {"delta":"\":"}
        {"delta":" false"}
        {"delta":"}</"}
        {"delta":"json"}
        {"delta":">\n"}
        {"delta":"The"}
        {"delta":" date"}
        {"delta":" is"}
        {"delta":" missing"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-tag stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a l w be con in m a re g b and d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p de t r u the m p h u w b h t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m de a p s d l m a a p a b a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</json>"], "max_tokens": 64, "stream": true, "tokens": ["3c", "6a736f6e", "3e7b", "22", "76616c6964", "223a", "2066616c7365", "7d3c2f", "6a736f6e", "3e0a", "546865", "2064617465", "206973", "206d697373696e67", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<json"}
        {"delta":">{"}
        {"delta":"\""}
        {"delta":"valid"}
        {"delta":"\":"}
        {"delta":" false"}
        {"delta":"}"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-tag-lines whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a re con g con m re a v for to for a re to b t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p h g t u t t a t t is r p h and r a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m a to n s a a a a a a a m a f the m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["3c", "6a736f6e", "3e0a", "7b22", "746f74616c", "223a", "20", "31", "39", "2e", "35", "7d0a", "3c2f", "6a736f6e", "3e0a", "54686174", "20696e636c75646573", "20746178", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<json>\n{\"total\": 19.5}\n</json>\nThat includes tax."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-tag-lines whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a re con g con m re a v for to for a re to b t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p h g t u t t a t t is r p h and r a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m a to n s a a a a a a a m a f the m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</json>"], "max_tokens": 64, "stream": false, "tokens": ["3c", "6a736f6e", "3e0a", "7b22", "746f74616c", "223a", "20", "31", "39", "2e", "35", "7d0a", "3c2f", "6a736f6e", "3e0a", "54686174", "20696e636c75646573", "20746178", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"<json>\n{\"total\": 19.5}\n"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-tag-lines stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a re con g con m re a v for to for a re to b t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p h g t u t t a t t is r p h and r a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m a to n s a a a a a a a m a f the m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["3c", "6a736f6e", "3e0a", "7b22", "746f74616c", "223a", "20", "31", "39", "2e", "35", "7d0a", "3c2f", "6a736f6e", "3e0a", "54686174", "20696e636c75646573", "20746178", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<json"}
        {"delta":">\n"}
        {"delta":"{\""}
        {"delta":"total"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"9"}
        {"delta":"."}
        {"delta":"5"}
        {"delta":"}\n"}
        {"delta":"</"}
        {"delta":"json"}
        {"delta":">\n"}
        {"delta":"That"}
        {"delta":" includes"}
        {"delta":" tax"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-tag-lines stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit c a re con g con m re a v for to for a re to b t v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a p h g t u t t a t t is r p h and r a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a m a to n s a a a a a a a m a f the m a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["</json>"], "max_tokens": 64, "stream": true, "tokens": ["3c", "6a736f6e", "3e0a", "7b22", "746f74616c", "223a", "20", "31", "39", "2e", "35", "7d0a", "3c2f", "6a736f6e", "3e0a", "54686174", "20696e636c75646573", "20746178", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":""}
        {"delta":"<json"}
        {"delta":">\n"}
        {"delta":"{\""}
        {"delta":"total"}
        {"delta":"\":"}
        {"delta":" "}
        {"delta":"1"}
        {"delta":"9"}
        {"delta":"."}
        {"delta":"5"}
        {"delta":"}\n"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [json-unfenced whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t con th in th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in v for t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to w s a s in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["7b22", "737461747573", "223a", "2022", "646f6e65", "227d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"status\": \"done\"}"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-unfenced whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t con th in th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in v for t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to w s a s in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": false, "tokens": ["7b22", "737461747573", "223a", "2022", "646f6e65", "227d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\"status\": \"done\"}"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-unfenced stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t con th in th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in v for t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to w s a s in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["7b22", "737461747573", "223a", "2022", "646f6e65", "227d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"status"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"done"}
        {"delta":"\"}"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-unfenced stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit con t con th in th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g w u in v for t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t to w s a s in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 64, "stream": true, "tokens": ["7b22", "737461747573", "223a", "2022", "646f6e65", "227d"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\""}
        {"delta":"status"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"done"}
        {"delta":"\"}"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [json-cut-object whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th l con th de e m th in con th st re e m th to con m re t re for to to u t t t t t t t t t t t t t t t t t t t t be t in p u in st h t in h u in f n h t in n u t t a t t be is for t t t t t t t t t t t t t t t t t t t t a a a o s a v s a a w s a h of s a a re s a a a a a t a a t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t s d t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 13, "stream": false, "tokens": ["7b0a", "20", "2022", "7469746c65", "223a", "2022", "456d6d61", "222c0a", "20", "2022", "617574686f72", "223a", "2022", "4a616e65", "2041757374656e", "222c0a", "20", "2022", "79656172", "223a", "20", "31", "38", "31", "35", "0a", "7d0a", "606060"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n  \"title\": \"Emma\",\n  \"author\": \""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [json-cut-object whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th l con th de e m th in con th st re e m th to con m re t re for to to u t t t t t t t t t t t t t t t t t t t t be t in p u in st h t in h u in f n h t in n u t t a t t be is for t t t t t t t t t t t t t t t t t t t t a a a o s a v s a a w s a h of s a a re s a a a a a t a a t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t s d t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 13, "stream": false, "tokens": ["7b0a", "20", "2022", "7469746c65", "223a", "2022", "456d6d61", "222c0a", "20", "2022", "617574686f72", "223a", "2022", "4a616e65", "2041757374656e", "222c0a", "20", "2022", "79656172", "223a", "20", "31", "38", "31", "35", "0a", "7d0a", "606060"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n  \"title\": \"Emma\",\n  \"author\": \""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [json-cut-object stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th l con th de e m th in con th st re e m th to con m re t re for to to u t t t t t t t t t t t t t t t t t t t t be t in p u in st h t in h u in f n h t in n u t t a t t be is for t t t t t t t t t t t t t t t t t t t t a a a o s a v s a a w s a h of s a a re s a a a a a t a a t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t s d t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 13, "stream": true, "tokens": ["7b0a", "20", "2022", "7469746c65", "223a", "2022", "456d6d61", "222c0a", "20", "2022", "617574686f72", "223a", "2022", "4a616e65", "2041757374656e", "222c0a", "20", "2022", "79656172", "223a", "20", "31", "38", "31", "35", "0a", "7d0a", "606060"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"title"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Emma"}
        {"delta":"\",\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"author"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [json-cut-object stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit of m th l con th de e m th in con th st re e m th to con m re t re for to to u t t t t t t t t t t t t t t t t t t t t be t in p u in st h t in h u in f n h t in n u t t a t t be is for t t t t t t t t t t t t t t t t t t t t a a a o s a v s a a w s a h of s a a re s a a a a a t a a t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t t t s d t t t t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n```"], "max_tokens": 13, "stream": true, "tokens": ["7b0a", "20", "2022", "7469746c65", "223a", "2022", "456d6d61", "222c0a", "20", "2022", "617574686f72", "223a", "2022", "4a616e65", "2041757374656e", "222c0a", "20", "2022", "79656172", "223a", "20", "31", "38", "31", "35", "0a", "7d0a", "606060"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"{\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"title"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":"Emma"}
        {"delta":"\",\n"}
        {"delta":" "}
        {"delta":" \""}
        {"delta":"author"}
        {"delta":"\":"}
        {"delta":" \""}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-french whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n a e and re the con h f r con o f de the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is s t l c s v in the to u st v st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re t a a w p a v v a o o a n s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t a s t t t t t a t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["4269656e", "2073c3bb72", "2c", "206c65", "206d7573c3a965", "206f75767265", "20c3a0", "20646978", "20686575726573", "2e0a", "5574696c", "69736174657572", "203a", "204d65726369", "2021"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Bien sûr, le musée ouvre à dix heures.\nUtilisateur : Merci !"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-french whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n a e and re the con h f r con o f de the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is s t l c s v in the to u st v st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re t a a w p a v v a o o a n s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t a s t t t t t a t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUtilisateur :"], "max_tokens": 64, "stream": false, "tokens": ["4269656e", "2073c3bb72", "2c", "206c65", "206d7573c3a965", "206f75767265", "20c3a0", "20646978", "20686575726573", "2e0a", "5574696c", "69736174657572", "203a", "204d65726369", "2021"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Bien sûr, le musée ouvre à dix heures."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-french stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n a e and re the con h f r con o f de the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is s t l c s v in the to u st v st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re t a a w p a v v a o o a n s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t a s t t t t t a t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["4269656e", "2073c3bb72", "2c", "206c65", "206d7573c3a965", "206f75767265", "20c3a0", "20646978", "20686575726573", "2e0a", "5574696c", "69736174657572", "203a", "204d65726369", "2021"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Bien"}
        {"delta":" sûr"}
        {"delta":","}
        {"delta":" le"}
        {"delta":" musée"}
        {"delta":" ouvre"}
        {"delta":" à"}
        {"delta":" dix"}
        {"delta":" heures"}
        {"delta":".\n"}
        {"delta":"Util"}
        {"delta":"isateur"}
        {"delta":" :"}
        {"delta":" Merci"}
        {"delta":" !"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-french stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit n a e and re the con h f r con o f de the t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is s t l c s v in the to u st v st and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t re t a a w p a v v a o o a n s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a a t t a s t t t t t a t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUtilisateur :"], "max_tokens": 64, "stream": true, "tokens": ["4269656e", "2073c3bb72", "2c", "206c65", "206d7573c3a965", "206f75767265", "20c3a0", "20646978", "20686575726573", "2e0a", "5574696c", "69736174657572", "203a", "204d65726369", "2021"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Bien"}
        {"delta":" sûr"}
        {"delta":","}
        {"delta":" le"}
        {"delta":" musée"}
        {"delta":" ouvre"}
        {"delta":" à"}
        {"delta":" dix"}
        {"delta":" heures"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-german whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t n c c e t a be r of s s v f e to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is of m and b v w of to a a a v for b g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p d s t d a o to a a m a a a d d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t t d t t t t t a a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["446965", "205a7567", "7370", "69747a65", "20697374", "20646572", "2068c3b66368737465", "2042657267", "2e0a", "46", "72616765", "3a", "20576965", "20686f6368", "20697374", "20736965", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Die Zugspitze ist der höchste Berg.\nFrage: Wie hoch ist sie?"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-german whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t n c c e t a be r of s s v f e to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is of m and b v w of to a a a v for b g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p d s t d a o to a a m a a a d d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t t d t t t t t a a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nFrage:"], "max_tokens": 64, "stream": false, "tokens": ["446965", "205a7567", "7370", "69747a65", "20697374", "20646572", "2068c3b66368737465", "2042657267", "2e0a", "46", "72616765", "3a", "20576965", "20686f6368", "20697374", "20736965", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Die Zugspitze ist der höchste Berg."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-german stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t n c c e t a be r of s s v f e to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is of m and b v w of to a a a v for b g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p d s t d a o to a a m a a a d d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t t d t t t t t a a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["446965", "205a7567", "7370", "69747a65", "20697374", "20646572", "2068c3b66368737465", "2042657267", "2e0a", "46", "72616765", "3a", "20576965", "20686f6368", "20697374", "20736965", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Die"}
        {"delta":" Zug"}
        {"delta":"sp"}
        {"delta":"itze"}
        {"delta":" ist"}
        {"delta":" der"}
        {"delta":" höchste"}
        {"delta":" Berg"}
        {"delta":".\n"}
        {"delta":"F"}
        {"delta":"rage"}
        {"delta":":"}
        {"delta":" Wie"}
        {"delta":" hoch"}
        {"delta":" ist"}
        {"delta":" sie"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-german stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit t n c c e t a be r of s s v f e to o t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t is of m and b v w of to a a a v for b g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p d s t d a o to a a m a a a d d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t a t t d t t t t t a a t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nFrage:"], "max_tokens": 64, "stream": true, "tokens": ["446965", "205a7567", "7370", "69747a65", "20697374", "20646572", "2068c3b66368737465", "2042657267", "2e0a", "46", "72616765", "3a", "20576965", "20686f6368", "20697374", "20736965", "3f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Die"}
        {"delta":" Zug"}
        {"delta":"sp"}
        {"delta":"itze"}
        {"delta":" ist"}
        {"delta":" der"}
        {"delta":" höchste"}
        {"delta":" Berg"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-spanish whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th g to f o and h th m o n d s con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t st st t t w s f con m to w u a m and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r s f a in g d st a to f p a h d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["c2a1", "436c", "61726f", "21", "20c2bf", "50617261", "206375", "c3a16e74", "6173", "20706572736f6e6173", "3f0a", "5573756172696f", "3a", "2050617261", "20646f73", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"¡Claro! ¿Para cuántas personas?\nUsuario: Para dos."}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-spanish whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th g to f o and h th m o n d s con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t st st t t w s f con m to w u a m and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r s f a in g d st a to f p a h d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUsuario:"], "max_tokens": 64, "stream": false, "tokens": ["c2a1", "436c", "61726f", "21", "20c2bf", "50617261", "206375", "c3a16e74", "6173", "20706572736f6e6173", "3f0a", "5573756172696f", "3a", "2050617261", "20646f73", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"¡Claro! ¿Para cuántas personas?"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-spanish stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th g to f o and h th m o n d s con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t st st t t w s f con m to w u a m and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r s f a in g d st a to f p a h d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["c2a1", "436c", "61726f", "21", "20c2bf", "50617261", "206375", "c3a16e74", "6173", "20706572736f6e6173", "3f0a", "5573756172696f", "3a", "2050617261", "20646f73", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"¡"}
        {"delta":"Cl"}
        {"delta":"aro"}
        {"delta":"!"}
        {"delta":" ¿"}
        {"delta":"Para"}
        {"delta":" cu"}
        {"delta":"ánt"}
        {"delta":"as"}
        {"delta":" personas"}
        {"delta":"?\n"}
        {"delta":"Usuario"}
        {"delta":":"}
        {"delta":" Para"}
        {"delta":" dos"}
        {"delta":"."}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-spanish stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th g to f o and h th m o n d s con con v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t st st t t w s f con m to w u a m and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r s f a in g d st a to f p a h d a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUsuario:"], "max_tokens": 64, "stream": true, "tokens": ["c2a1", "436c", "61726f", "21", "20c2bf", "50617261", "206375", "c3a16e74", "6173", "20706572736f6e6173", "3f0a", "5573756172696f", "3a", "2050617261", "20646f73", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"¡"}
        {"delta":"Cl"}
        {"delta":"aro"}
        {"delta":"!"}
        {"delta":" ¿"}
        {"delta":"Para"}
        {"delta":" cu"}
        {"delta":"ánt"}
        {"delta":"as"}
        {"delta":" personas"}
        {"delta":"?"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-russian whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be u the r c v be r l c the v s to g f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con b o th e in v to d m for con a v s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r con f l a st h a the c e p a u g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s s t a d t t t t t t s d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["d09fd0be", "d0b5d0b7d0b4", "20d0bed182d0bfd180d0b0d0b2", "d0bbd18fd0b5d182d181d18f", "20d0b2", "20d181d0b5d0bcd18c", "20d183d182d180d0b0", "2e0a", "d09f", "d0bed0bbd18c", "d0b7d0bed0b2d0b0", "d182d0b5d0bbd18c", "3a", "20d0a1d0bfd0b0", "d181d0b8d0b1d0be", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Поезд отправляется в семь утра.\nПользователь: Спасибо!"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-russian whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be u the r c v be r l c the v s to g f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con b o th e in v to d m for con a v s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r con f l a st h a the c e p a u g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s s t a d t t t t t t s d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nПользователь:"], "max_tokens": 64, "stream": false, "tokens": ["d09fd0be", "d0b5d0b7d0b4", "20d0bed182d0bfd180d0b0d0b2", "d0bbd18fd0b5d182d181d18f", "20d0b2", "20d181d0b5d0bcd18c", "20d183d182d180d0b0", "2e0a", "d09f", "d0bed0bbd18c", "d0b7d0bed0b2d0b0", "d182d0b5d0bbd18c", "3a", "20d0a1d0bfd0b0", "d181d0b8d0b1d0be", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Поезд отправляется в семь утра."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-russian stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be u the r c v be r l c the v s to g f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con b o th e in v to d m for con a v s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r con f l a st h a the c e p a u g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s s t a d t t t t t t s d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["d09fd0be", "d0b5d0b7d0b4", "20d0bed182d0bfd180d0b0d0b2", "d0bbd18fd0b5d182d181d18f", "20d0b2", "20d181d0b5d0bcd18c", "20d183d182d180d0b0", "2e0a", "d09f", "d0bed0bbd18c", "d0b7d0bed0b2d0b0", "d182d0b5d0bbd18c", "3a", "20d0a1d0bfd0b0", "d181d0b8d0b1d0be", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"По"}
        {"delta":"езд"}
        {"delta":" отправ"}
        {"delta":"ляется"}
        {"delta":" в"}
        {"delta":" семь"}
        {"delta":" утра"}
        {"delta":".\n"}
        {"delta":"П"}
        {"delta":"оль"}
        {"delta":"зова"}
        {"delta":"тель"}
        {"delta":":"}
        {"delta":" Спа"}
        {"delta":"сибо"}
        {"delta":"!"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-russian stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be u the r c v be r l c the v s to g f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t con b o th e in v to d m for con a v s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t r con f l a st h a the c e p a u g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a s s t a d t t t t t t s d t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nПользователь:"], "max_tokens": 64, "stream": true, "tokens": ["d09fd0be", "d0b5d0b7d0b4", "20d0bed182d0bfd180d0b0d0b2", "d0bbd18fd0b5d182d181d18f", "20d0b2", "20d181d0b5d0bcd18c", "20d183d182d180d0b0", "2e0a", "d09f", "d0bed0bbd18c", "d0b7d0bed0b2d0b0", "d182d0b5d0bbd18c", "3a", "20d0a1d0bfd0b0", "d181d0b8d0b1d0be", "21"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"По"}
        {"delta":"езд"}
        {"delta":" отправ"}
        {"delta":"ляется"}
        {"delta":" в"}
        {"delta":" семь"}
        {"delta":" утра"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit re re h s c re u r e g m be and m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h to b f h con con m re f and th s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a m the m st m l a in c a re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t a t t t t t s t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e5a5bde79a84", "efbc8c", "e6988e", "e5a4a9", "e4b88ae58d88", "e4b99d", "e782b9", "e8a781", "e380820a", "e794a8", "e688b7", "efbc9a", "e8b0a2e8b0a2e4bda0", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"好的，明天上午九点见。\n用户：谢谢你。"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit re re h s c re u r e g m be and m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h to b f h con con m re f and th s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a m the m st m l a in c a re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t a t t t t t s t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n用户："], "max_tokens": 64, "stream": false, "tokens": ["e5a5bde79a84", "efbc8c", "e6988e", "e5a4a9", "e4b88ae58d88", "e4b99d", "e782b9", "e8a781", "e380820a", "e794a8", "e688b7", "efbc9a", "e8b0a2e8b0a2e4bda0", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"好的，明天上午九点见。"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit re re h s c re u r e g m be and m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h to b f h con con m re f and th s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a m the m st m l a in c a re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t a t t t t t s t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e5a5bde79a84", "efbc8c", "e6988e", "e5a4a9", "e4b88ae58d88", "e4b99d", "e782b9", "e8a781", "e380820a", "e794a8", "e688b7", "efbc9a", "e8b0a2e8b0a2e4bda0", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"好的"}
        {"delta":"，"}
        {"delta":"明"}
        {"delta":"天"}
        {"delta":"上午"}
        {"delta":"九"}
        {"delta":"点"}
        {"delta":"见"}
        {"delta":"。\n"}
        {"delta":"用"}
        {"delta":"户"}
        {"delta":"："}
        {"delta":"谢谢你"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit re re h s c re u r e g m be and m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t h to b f h con con m re f and th s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t o a m the m st m l a in c a re a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t a t t t t t s t s t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n用户："], "max_tokens": 64, "stream": true, "tokens": ["e5a5bde79a84", "efbc8c", "e6988e", "e5a4a9", "e4b88ae58d88", "e4b99d", "e782b9", "e8a781", "e380820a", "e794a8", "e688b7", "efbc9a", "e8b0a2e8b0a2e4bda0", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"好的"}
        {"delta":"，"}
        {"delta":"明"}
        {"delta":"天"}
        {"delta":"上午"}
        {"delta":"九"}
        {"delta":"点"}
        {"delta":"见"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-sentence whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be h d a n be re con p m re p h n m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p th of f h p e in de f re de f s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u and s u o u s h in a st in of of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t a a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e995bf", "e6b19f", "e698af", "e4b8ade59bbd", "e69c80", "e995bf", "e79a84", "e6b2b3", "e6b581", "e38082", "e5ae83", "e6b581", "e7bb8f", "e4b88ae6b5b7", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"长江是中国最长的河流。它流经上海。"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-sentence whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be h d a n be re con p m re p h n m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p th of f h p e in de f re de f s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u and s u o u s h in a st in of of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t a a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["。"], "max_tokens": 64, "stream": false, "tokens": ["e995bf", "e6b19f", "e698af", "e4b8ade59bbd", "e69c80", "e995bf", "e79a84", "e6b2b3", "e6b581", "e38082", "e5ae83", "e6b581", "e7bb8f", "e4b88ae6b5b7", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"长江是中国最长的河流"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-sentence stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be h d a n be re con p m re p h n m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p th of f h p e in de f re de f s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u and s u o u s h in a st in of of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t a a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e995bf", "e6b19f", "e698af", "e4b8ade59bbd", "e69c80", "e995bf", "e79a84", "e6b2b3", "e6b581", "e38082", "e5ae83", "e6b581", "e7bb8f", "e4b88ae6b5b7", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"长"}
        {"delta":"江"}
        {"delta":"是"}
        {"delta":"中国"}
        {"delta":"最"}
        {"delta":"长"}
        {"delta":"的"}
        {"delta":"河"}
        {"delta":"流"}
        {"delta":"。"}
        {"delta":"它"}
        {"delta":"流"}
        {"delta":"经"}
        {"delta":"上海"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-sentence stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit be h d a n be re con p m re p h n m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p th of f h p e in de f re de f s f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t u and s u o u s h in a st in of of a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t a a t t a t a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["。"], "max_tokens": 64, "stream": true, "tokens": ["e995bf", "e6b19f", "e698af", "e4b8ade59bbd", "e69c80", "e995bf", "e79a84", "e6b2b3", "e6b581", "e38082", "e5ae83", "e6b581", "e7bb8f", "e4b88ae6b5b7", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"长"}
        {"delta":"江"}
        {"delta":"是"}
        {"delta":"中国"}
        {"delta":"最"}
        {"delta":"长"}
        {"delta":"的"}
        {"delta":"河"}
        {"delta":"流"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-question whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th d be b th be t t n c d s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in of u w a th n con and u e con th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p s w a r a m n h m p st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e7ad94e6a188", "e698af", "e58d81e4ba8c", "e380820a0a", "e997aee9a298", "efbc9a", "e4b889", "e58aa0", "e4ba94", "e7ad89", "e4ba8e", "e587a0", "efbc9f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"答案是十二。\n\n问题：三加五等于几？"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-question whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th d be b th be t t n c d s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in of u w a th n con and u e con th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p s w a r a m n h m p st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["问题：", "\n\n"], "max_tokens": 64, "stream": false, "tokens": ["e7ad94e6a188", "e698af", "e58d81e4ba8c", "e380820a0a", "e997aee9a298", "efbc9a", "e4b889", "e58aa0", "e4ba94", "e7ad89", "e4ba8e", "e587a0", "efbc9f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"答案是十二。"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-chinese-question stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th d be b th be t t n c d s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in of u w a th n con and u e con th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p s w a r a m n h m p st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e7ad94e6a188", "e698af", "e58d81e4ba8c", "e380820a0a", "e997aee9a298", "efbc9a", "e4b889", "e58aa0", "e4ba94", "e7ad89", "e4ba8e", "e587a0", "efbc9f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"答案"}
        {"delta":"是"}
        {"delta":"十二"}
        {"delta":"。\n\n"}
        {"delta":"问题"}
        {"delta":"："}
        {"delta":"三"}
        {"delta":"加"}
        {"delta":"五"}
        {"delta":"等"}
        {"delta":"于"}
        {"delta":"几"}
        {"delta":"？"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-chinese-question stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit th d be b th be t t n c d s u t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t in of u w a th n con and u e con th t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p s w a r a m n h m p st a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d t s t t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["问题：", "\n\n"], "max_tokens": 64, "stream": true, "tokens": ["e7ad94e6a188", "e698af", "e58d81e4ba8c", "e380820a0a", "e997aee9a298", "efbc9a", "e4b889", "e58aa0", "e4ba94", "e7ad89", "e4ba8e", "e587a0", "efbc9f"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"答案"}
        {"delta":"是"}
        {"delta":"十二"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-japanese-turn whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit u m and f st r and h e t n is w s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m m t g c to th p re of p c l a t to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s is h a s in h a e m a s a a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e9a785", "e381af", "e58fb3", "e581", "b4", "e381ab", "e38182e3828a", "e381bee38199", "e380820a", "e383a6", "e383bce382", "b6", "e383bc", "3a", "20", "e38182e3828ae3818ce381a8e38186"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"駅は右側にあります。\nユーザー: ありがとう"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-japanese-turn whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit u m and f st r and h e t n is w s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m m t g c to th p re of p c l a t to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s is h a s in h a e m a s a a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nユーザー:"], "max_tokens": 64, "stream": false, "tokens": ["e9a785", "e381af", "e58fb3", "e581", "b4", "e381ab", "e38182e3828a", "e381bee38199", "e380820a", "e383a6", "e383bce382", "b6", "e383bc", "3a", "20", "e38182e3828ae3818ce381a8e38186"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"駅は右側にあります。"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-japanese-turn stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit u m and f st r and h e t n is w s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m m t g c to th p re of p c l a t to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s is h a s in h a e m a s a a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e9a785", "e381af", "e58fb3", "e581", "b4", "e381ab", "e38182e3828a", "e381bee38199", "e380820a", "e383a6", "e383bce382", "b6", "e383bc", "3a", "20", "e38182e3828ae3818ce381a8e38186"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"駅"}
        {"delta":"は"}
        {"delta":"右"}
        {"delta":"側"}
        {"delta":"に"}
        {"delta":"あり"}
        {"delta":"ます"}
        {"delta":"。\n"}
        {"delta":"ユ"}
        {"delta":"ーザ"}
        {"delta":"ー"}
        {"delta":":"}
        {"delta":" "}
        {"delta":"ありがとう"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-japanese-turn stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit u m and f st r and h e t n is w s m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m m t g c to th p re of p c l a t to t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g s is h a s in h a e m a s a a v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nユーザー:"], "max_tokens": 64, "stream": true, "tokens": ["e9a785", "e381af", "e58fb3", "e581", "b4", "e381ab", "e38182e3828a", "e381bee38199", "e380820a", "e383a6", "e383bce382", "b6", "e383bc", "3a", "20", "e38182e3828ae3818ce381a8e38186"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"駅"}
        {"delta":"は"}
        {"delta":"右"}
        {"delta":"側"}
        {"delta":"に"}
        {"delta":"あり"}
        {"delta":"ます"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-japanese-quote whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h h u st s v t in o o de m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b in o c is to c h b and st f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m st c a s d s a s s g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t s t t a a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e6988e", "e697a5e381af", "e699", "b4", "e3828c", "e3828b", "e381a7e38197e38287e38186", "e3808d", "e381a8", "e5bdbce381af", "e8a880e381a3e3819f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"明日は晴れるでしょう」と彼は言った。"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-japanese-quote whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h h u st s v t in o o de m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b in o c is to c h b and st f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m st c a s d s a s s g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t s t t a a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["」"], "max_tokens": 64, "stream": false, "tokens": ["e6988e", "e697a5e381af", "e699", "b4", "e3828c", "e3828b", "e381a7e38197e38287e38186", "e3808d", "e381a8", "e5bdbce381af", "e8a880e381a3e3819f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"明日は晴れるでしょう"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-japanese-quote stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h h u st s v t in o o de m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b in o c is to c h b and st f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m st c a s d s a s s g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t s t t a a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e6988e", "e697a5e381af", "e699", "b4", "e3828c", "e3828b", "e381a7e38197e38287e38186", "e3808d", "e381a8", "e5bdbce381af", "e8a880e381a3e3819f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"明"}
        {"delta":"日は"}
        {"delta":"晴"}
        {"delta":"れ"}
        {"delta":"る"}
        {"delta":"でしょう"}
        {"delta":"」"}
        {"delta":"と"}
        {"delta":"彼は"}
        {"delta":"言った"}
        {"delta":"。"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-japanese-quote stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit h h u st s v t in o o de m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b in o c is to c h b and st f t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t m st c a s d s a s s g a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s t t t t s t t a a t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["」"], "max_tokens": 64, "stream": true, "tokens": ["e6988e", "e697a5e381af", "e699", "b4", "e3828c", "e3828b", "e381a7e38197e38287e38186", "e3808d", "e381a8", "e5bdbce381af", "e8a880e381a3e3819f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"明"}
        {"delta":"日は"}
        {"delta":"晴"}
        {"delta":"れ"}
        {"delta":"る"}
        {"delta":"でしょう"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-korean whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in e u s t n l u d r f re n s p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t o s r o of of e to st t con a g g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a l to a v and th w a c o d a f c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t d a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["eb84a4", "2c", "20ec9888", "ec95bd", "ec9db4", "20ec9984", "eba38c", "eb9098ec9788", "ec8ab5eb8b88eb8ba4", "2e0a", "ec82ac", "ec9aa9", "ec9e90", "3a", "20eab090ec82ac", "ed95a9eb8b88eb8ba4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"네, 예약이 완료되었습니다.\n사용자: 감사합니다"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-korean whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in e u s t n l u d r f re n s p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t o s r o of of e to st t con a g g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a l to a v and th w a c o d a f c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t d a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n사용자:"], "max_tokens": 64, "stream": false, "tokens": ["eb84a4", "2c", "20ec9888", "ec95bd", "ec9db4", "20ec9984", "eba38c", "eb9098ec9788", "ec8ab5eb8b88eb8ba4", "2e0a", "ec82ac", "ec9aa9", "ec9e90", "3a", "20eab090ec82ac", "ed95a9eb8b88eb8ba4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"네, 예약이 완료되었습니다."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-korean stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in e u s t n l u d r f re n s p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t o s r o of of e to st t con a g g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a l to a v and th w a c o d a f c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t d a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["eb84a4", "2c", "20ec9888", "ec95bd", "ec9db4", "20ec9984", "eba38c", "eb9098ec9788", "ec8ab5eb8b88eb8ba4", "2e0a", "ec82ac", "ec9aa9", "ec9e90", "3a", "20eab090ec82ac", "ed95a9eb8b88eb8ba4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"네"}
        {"delta":","}
        {"delta":" 예"}
        {"delta":"약"}
        {"delta":"이"}
        {"delta":" 완"}
        {"delta":"료"}
        {"delta":"되었"}
        {"delta":"습니다"}
        {"delta":".\n"}
        {"delta":"사"}
        {"delta":"용"}
        {"delta":"자"}
        {"delta":":"}
        {"delta":" 감사"}
        {"delta":"합니다"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-korean stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in e u s t n l u d r f re n s p v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t o s r o of of e to st t con a g g t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t of a l to a v and th w a c o d a f c t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t t d a c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n사용자:"], "max_tokens": 64, "stream": true, "tokens": ["eb84a4", "2c", "20ec9888", "ec95bd", "ec9db4", "20ec9984", "eba38c", "eb9098ec9788", "ec8ab5eb8b88eb8ba4", "2e0a", "ec82ac", "ec9aa9", "ec9e90", "3a", "20eab090ec82ac", "ed95a9eb8b88eb8ba4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"네"}
        {"delta":","}
        {"delta":" 예"}
        {"delta":"약"}
        {"delta":"이"}
        {"delta":" 완"}
        {"delta":"료"}
        {"delta":"되었"}
        {"delta":"습니다"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-arabic whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in st d con u of r s con s in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b f r g b e to re is a f t m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b and a s l a the of a s the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d t t a t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["d8aa", "d981d8aad8ad", "20d8a7d984d985d983d8aad8a8d8a9", "20d981d98a", "20d8a7d984d8aa", "d8a7d8b3d8b9d8a9", "2e0a", "d8a7d984d985", "d8b3d8aad8aed8afd985", "3a", "20d8b4", "d983d8b1", "d8a7"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"تفتح المكتبة في التاسعة.\nالمستخدم: شكرا"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-arabic whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in st d con u of r s con s in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b f r g b e to re is a f t m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b and a s l a the of a s the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d t t a t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nالمستخدم:"], "max_tokens": 64, "stream": false, "tokens": ["d8aa", "d981d8aad8ad", "20d8a7d984d985d983d8aad8a8d8a9", "20d981d98a", "20d8a7d984d8aa", "d8a7d8b3d8b9d8a9", "2e0a", "d8a7d984d985", "d8b3d8aad8aed8afd985", "3a", "20d8b4", "d983d8b1", "d8a7"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"تفتح المكتبة في التاسعة."}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-arabic stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in st d con u of r s con s in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b f r g b e to re is a f t m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b and a s l a the of a s the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d t t a t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["d8aa", "d981d8aad8ad", "20d8a7d984d985d983d8aad8a8d8a9", "20d981d98a", "20d8a7d984d8aa", "d8a7d8b3d8b9d8a9", "2e0a", "d8a7d984d985", "d8b3d8aad8aed8afd985", "3a", "20d8b4", "d983d8b1", "d8a7"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ت"}
        {"delta":"فتح"}
        {"delta":" المكتبة"}
        {"delta":" في"}
        {"delta":" الت"}
        {"delta":"اسعة"}
        {"delta":".\n"}
        {"delta":"الم"}
        {"delta":"ستخدم"}
        {"delta":":"}
        {"delta":" ش"}
        {"delta":"كر"}
        {"delta":"ا"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-arabic stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit in st d con u of r s con s in and t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t b f r g b e to re is a f t m t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a b and a s l a the of a s the a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a d t t a t t a t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nالمستخدم:"], "max_tokens": 64, "stream": true, "tokens": ["d8aa", "d981d8aad8ad", "20d8a7d984d985d983d8aad8a8d8a9", "20d981d98a", "20d8a7d984d8aa", "d8a7d8b3d8b9d8a9", "2e0a", "d8a7d984d985", "d8b3d8aad8aed8afd985", "3a", "20d8b4", "d983d8b1", "d8a7"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ت"}
        {"delta":"فتح"}
        {"delta":" المكتبة"}
        {"delta":" في"}
        {"delta":" الت"}
        {"delta":"اسعة"}
        {"delta":"."}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-hindi whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is t is re h b b st st in u to e st in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g in and v be de st w f con in v n f con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c f u de p g m con c s of is re c s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t t d s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e0a4a6", "e0a4bfe0a4b2", "e0a58de0a4b2e0a580", "20e0a4ade0a4bee0a4b0e0a4a4", "20e0a495e0a580", "20e0a4b0e0a4bee0a49c", "e0a4a7", "e0a4bee0a4a8e0a580", "20e0a4b9e0a588", "e0a5a4", "20e0a4afe0a4b9", "20e0a4ace0a4a1e0a4bce0a4be", "20e0a4b6e0a4b9e0a4b0", "20e0a4b9e0a588", "e0a5a4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"दिल्ली भारत की राजधानी है। यह बड़ा शहर है।"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-hindi whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is t is re h b b st st in u to e st in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g in and v be de st w f con in v n f con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c f u de p g m con c s of is re c s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t t d s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["।"], "max_tokens": 64, "stream": false, "tokens": ["e0a4a6", "e0a4bfe0a4b2", "e0a58de0a4b2e0a580", "20e0a4ade0a4bee0a4b0e0a4a4", "20e0a495e0a580", "20e0a4b0e0a4bee0a49c", "e0a4a7", "e0a4bee0a4a8e0a580", "20e0a4b9e0a588", "e0a5a4", "20e0a4afe0a4b9", "20e0a4ace0a4a1e0a4bce0a4be", "20e0a4b6e0a4b9e0a4b0", "20e0a4b9e0a588", "e0a5a4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"दिल्ली भारत की राजधानी है"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-hindi stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is t is re h b b st st in u to e st in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g in and v be de st w f con in v n f con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c f u de p g m con c s of is re c s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t t d s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e0a4a6", "e0a4bfe0a4b2", "e0a58de0a4b2e0a580", "20e0a4ade0a4bee0a4b0e0a4a4", "20e0a495e0a580", "20e0a4b0e0a4bee0a49c", "e0a4a7", "e0a4bee0a4a8e0a580", "20e0a4b9e0a588", "e0a5a4", "20e0a4afe0a4b9", "20e0a4ace0a4a1e0a4bce0a4be", "20e0a4b6e0a4b9e0a4b0", "20e0a4b9e0a588", "e0a5a4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"द"}
        {"delta":"िल"}
        {"delta":"्ली"}
        {"delta":" भारत"}
        {"delta":" की"}
        {"delta":" राज"}
        {"delta":"ध"}
        {"delta":"ानी"}
        {"delta":" है"}
        {"delta":"।"}
        {"delta":" यह"}
        {"delta":" बड़ा"}
        {"delta":" शहर"}
        {"delta":" है"}
        {"delta":"।"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-hindi stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit is t is re h b b st st in u to e st in t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t g in and v be de st w f con in v n f con t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t c f u de p g m con c s of is re c s t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s a t t t t t t t d s t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["।"], "max_tokens": 64, "stream": true, "tokens": ["e0a4a6", "e0a4bfe0a4b2", "e0a58de0a4b2e0a580", "20e0a4ade0a4bee0a4b0e0a4a4", "20e0a495e0a580", "20e0a4b0e0a4bee0a49c", "e0a4a7", "e0a4bee0a4a8e0a580", "20e0a4b9e0a588", "e0a5a4", "20e0a4afe0a4b9", "20e0a4ace0a4a1e0a4bce0a4be", "20e0a4b6e0a4b9e0a4b0", "20e0a4b9e0a588", "e0a5a4"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"द"}
        {"delta":"िल"}
        {"delta":"्ली"}
        {"delta":" भारत"}
        {"delta":" की"}
        {"delta":" राज"}
        {"delta":"ध"}
        {"delta":"ानी"}
        {"delta":" है"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-thai whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r of con r b be and l to e re p p to and s w f w st t t t t t t t t t t t t t t t t t t t t t t t t t t t t for g s t a th l and b t f h con be for a v th v de t t t t t t t t t t t t t t t t t t t t t t t t t t t t d p of m d be b p p u the and a t d a r de w is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s s a a a t t t a t t s t t t a a t d c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": false, "tokens": ["e0b8a3", "e0b989e0b8b2e0b899", "e0b980e0b89b", "e0b8b4e0b894", "e0b980e0b881", "e0b989e0b8b2", "e0b982", "e0b8a1", "e0b887", "e0b980e0b88a", "e0b989", "e0b8b2e0b884", "e0b8a3e0b8b1e0b89a", "0a", "55736572", "3a", "20e0b882", "e0b8ade0b89a", "e0b884", "e0b8b8e0b893"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ร้านเปิดเก้าโมงเช้าครับ\nUser: ขอบคุณ"}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-thai whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r of con r b be and l to e re p p to and s w f w st t t t t t t t t t t t t t t t t t t t t t t t t t t t t for g s t a th l and b t f h con be for a v th v de t t t t t t t t t t t t t t t t t t t t t t t t t t t t d p of m d be b p p u the and a t d a r de w is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s s a a a t t t a t t s t t t a a t d c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": false, "tokens": ["e0b8a3", "e0b989e0b8b2e0b899", "e0b980e0b89b", "e0b8b4e0b894", "e0b980e0b881", "e0b989e0b8b2", "e0b982", "e0b8a1", "e0b887", "e0b980e0b88a", "e0b989", "e0b8b2e0b884", "e0b8a3e0b8b1e0b89a", "0a", "55736572", "3a", "20e0b882", "e0b8ade0b89a", "e0b884", "e0b8b8e0b893"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ร้านเปิดเก้าโมงเช้าครับ"}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-thai stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r of con r b be and l to e re p p to and s w f w st t t t t t t t t t t t t t t t t t t t t t t t t t t t t for g s t a th l and b t f h con be for a v th v de t t t t t t t t t t t t t t t t t t t t t t t t t t t t d p of m d be b p p u the and a t d a r de w is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s s a a a t t t a t t s t t t a a t d c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 64, "stream": true, "tokens": ["e0b8a3", "e0b989e0b8b2e0b899", "e0b980e0b89b", "e0b8b4e0b894", "e0b980e0b881", "e0b989e0b8b2", "e0b982", "e0b8a1", "e0b887", "e0b980e0b88a", "e0b989", "e0b8b2e0b884", "e0b8a3e0b8b1e0b89a", "0a", "55736572", "3a", "20e0b882", "e0b8ade0b89a", "e0b884", "e0b8b8e0b893"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ร"}
        {"delta":"้าน"}
        {"delta":"เป"}
        {"delta":"ิด"}
        {"delta":"เก"}
        {"delta":"้า"}
        {"delta":"โ"}
        {"delta":"ม"}
        {"delta":"ง"}
        {"delta":"เช"}
        {"delta":"้"}
        {"delta":"าค"}
        {"delta":"รับ"}
        {"delta":"\n"}
        {"delta":"User"}
        {"delta":":"}
        {"delta":" ข"}
        {"delta":"อบ"}
        {"delta":"ค"}
        {"delta":"ุณ"}
        {"delta":""}
        {"finish":"eogToken"}
- stopcheck:
    cells: [language-thai stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit r of con r b be and l to e re p p to and s w f w st t t t t t t t t t t t t t t t t t t t t t t t t t t t t for g s t a th l and b t f h con be for a v th v de t t t t t t t t t t t t t t t t t t t t t t t t t t t t d p of m d be b p p u the and a t d a r de w is t t t t t t t t t t t t t t t t t t t t t t t t t t t t t s s a a a t t t a t t s t t t a a t d c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUser:"], "max_tokens": 64, "stream": true, "tokens": ["e0b8a3", "e0b989e0b8b2e0b899", "e0b980e0b89b", "e0b8b4e0b894", "e0b980e0b881", "e0b989e0b8b2", "e0b982", "e0b8a1", "e0b887", "e0b980e0b88a", "e0b989", "e0b8b2e0b884", "e0b8a3e0b8b1e0b89a", "0a", "55736572", "3a", "20e0b882", "e0b8ade0b89a", "e0b884", "e0b8b8e0b893"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"ร"}
        {"delta":"้าน"}
        {"delta":"เป"}
        {"delta":"ิด"}
        {"delta":"เก"}
        {"delta":"้า"}
        {"delta":"โ"}
        {"delta":"ม"}
        {"delta":"ง"}
        {"delta":"เช"}
        {"delta":"้"}
        {"delta":"าค"}
        {"delta":"รับ"}
        {"delta":""}
        {"finish":"customStopTrigger"}
- stopcheck:
    cells: [language-cut-chinese whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v b r p st f u and th for f in in s de is re in the st f u and de r for o m t t t t t t t t t t t t t t t t t t t t n g l re t c g d v is h d the for e d to v l t c g d e d con c f t t t t t t t t t t t t t t t t t t t t d c in m l a in a a l p a c of in a a f s l a in a the a d a a t t t t t t t t t t t t t t t t t t t t t t d s d t s t t t a t t s t t t t a d t s t t t a t t c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 10, "stream": false, "tokens": ["e8bf99", "e98193", "e88f9c", "e99c80e8a681", "e9b8", "a1", "e89b", "8b", "e38081", "e795aa", "e88c", "84", "e5928c", "e4b880e782b9", "e7b3", "96", "efbc8c", "e58588", "e68a8a", "e9b8", "a1", "e89b", "8b", "e782", "92", "e786", "9f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"这道菜需要鸡蛋、番"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-chinese whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v b r p st f u and th for f in in s de is re in the st f u and de r for o m t t t t t t t t t t t t t t t t t t t t n g l re t c g d v is h d the for e d to v l t c g d e d con c f t t t t t t t t t t t t t t t t t t t t d c in m l a in a a l p a c of in a a f s l a in a the a d a a t t t t t t t t t t t t t t t t t t t t t t d s d t s t t t a t t s t t t t a d t s t t t a t t c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n用户："], "max_tokens": 10, "stream": false, "tokens": ["e8bf99", "e98193", "e88f9c", "e99c80e8a681", "e9b8", "a1", "e89b", "8b", "e38081", "e795aa", "e88c", "84", "e5928c", "e4b880e782b9", "e7b3", "96", "efbc8c", "e58588", "e68a8a", "e9b8", "a1", "e89b", "8b", "e782", "92", "e786", "9f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"这道菜需要鸡蛋、番"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-chinese stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v b r p st f u and th for f in in s de is re in the st f u and de r for o m t t t t t t t t t t t t t t t t t t t t n g l re t c g d v is h d the for e d to v l t c g d e d con c f t t t t t t t t t t t t t t t t t t t t d c in m l a in a a l p a c of in a a f s l a in a the a d a a t t t t t t t t t t t t t t t t t t t t t t d s d t s t t t a t t s t t t t a d t s t t t a t t c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 10, "stream": true, "tokens": ["e8bf99", "e98193", "e88f9c", "e99c80e8a681", "e9b8", "a1", "e89b", "8b", "e38081", "e795aa", "e88c", "84", "e5928c", "e4b880e782b9", "e7b3", "96", "efbc8c", "e58588", "e68a8a", "e9b8", "a1", "e89b", "8b", "e782", "92", "e786", "9f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"这"}
        {"delta":"道"}
        {"delta":"菜"}
        {"delta":"需要"}
        {"delta":"鸡"}
        {"delta":"蛋"}
        {"delta":"、"}
        {"delta":"番"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-chinese stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit v b r p st f u and th for f in in s de is re in the st f u and de r for o m t t t t t t t t t t t t t t t t t t t t n g l re t c g d v is h d the for e d to v l t c g d e d con c f t t t t t t t t t t t t t t t t t t t t d c in m l a in a a l p a c of in a a f s l a in a the a d a a t t t t t t t t t t t t t t t t t t t t t t d s d t s t t t a t t s t t t t a d t s t t t a t t c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\n用户："], "max_tokens": 10, "stream": true, "tokens": ["e8bf99", "e98193", "e88f9c", "e99c80e8a681", "e9b8", "a1", "e89b", "8b", "e38081", "e795aa", "e88c", "84", "e5928c", "e4b880e782b9", "e7b3", "96", "efbc8c", "e58588", "e68a8a", "e9b8", "a1", "e89b", "8b", "e782", "92", "e786", "9f", "e38082"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"这"}
        {"delta":"道"}
        {"delta":"菜"}
        {"delta":"需要"}
        {"delta":"鸡"}
        {"delta":"蛋"}
        {"delta":"、"}
        {"delta":"番"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-french whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g de of and and w e to be s and con n t and r d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d g n r l con t d to d in r n de l b st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p is p o a d a m m a a c a a a a e a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 9, "stream": false, "tokens": ["5072", "c3a96368", "61756666", "657a", "206c65", "20666f7572", "2c", "2070756973", "206dc3a96c616e6765", "7a", "206c61", "20666172", "696e65", "206574", "206c65", "206265", "75727265", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Préchauffez le four, puis mélange"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-french whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g de of and and w e to be s and con n t and r d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d g n r l con t d to d in r n de l b st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p is p o a d a m m a a c a a a a e a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUtilisateur :"], "max_tokens": 9, "stream": false, "tokens": ["5072", "c3a96368", "61756666", "657a", "206c65", "20666f7572", "2c", "2070756973", "206dc3a96c616e6765", "7a", "206c61", "20666172", "696e65", "206574", "206c65", "206265", "75727265", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Préchauffez le four, puis mélange"}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-french stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g de of and and w e to be s and con n t and r d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d g n r l con t d to d in r n de l b st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p is p o a d a m m a a c a a a a e a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "max_tokens": 9, "stream": true, "tokens": ["5072", "c3a96368", "61756666", "657a", "206c65", "20666f7572", "2c", "2070756973", "206dc3a96c616e6765", "7a", "206c61", "20666172", "696e65", "206574", "206c65", "206265", "75727265", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pr"}
        {"delta":"éch"}
        {"delta":"auff"}
        {"delta":"ez"}
        {"delta":" le"}
        {"delta":" four"}
        {"delta":","}
        {"delta":" puis"}
        {"delta":" mélange"}
        {"delta":""}
        {"finish":"maxTokens"}
- stopcheck:
    cells: [language-cut-french stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: 'stdio:'
    headers: {}
    body: '{"messages": [{"role": "user", "content": "Emit g de of and and w e to be s and con n t and r d v t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t d g n r l con t d to d in r n de l b st t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t p is p o a d a m m a a c a a a a e a t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t t a t t t t t s t t t t t t t t t c c c c c c c c c c c c c c c c c c c c c c c c c c c c c c"}], "stop": ["\nUtilisateur :"], "max_tokens": 9, "stream": true, "tokens": ["5072", "c3a96368", "61756666", "657a", "206c65", "20666f7572", "2c", "2070756973", "206dc3a96c616e6765", "7a", "206c61", "20666172", "696e65", "206574", "206c65", "206265", "75727265", "2e"]}'
  response:
    status: {code: 200, message: ''}
    headers: {}
    body:
      string: |
        {"delta":"Pr"}
        {"delta":"éch"}
        {"delta":"auff"}
        {"delta":"ez"}
        {"delta":" le"}
        {"delta":" four"}
        {"delta":","}
        {"delta":" puis"}
        {"delta":" mélange"}
        {"delta":""}
        {"finish":"maxTokens"}
