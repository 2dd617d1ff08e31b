# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-30T06:44:38Z', release: 4}
  exchanges: 121
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      known: [fail, '', prefix-leaked]
    near-misses stream 0 streamed:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 many-stops:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["End","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 list-order:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [ENDING, café, '1.5', End]
      varies: {cell: near-misses stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["ENDING","café","1.5","End"],"modes":["stream"]}'}
    near-misses stream 0 several-stops:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["ENDING"],"modes":["stream"]}'}
    near-misses stream 0 split-match:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e454e44494e47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 inside-token:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e"},{"bytes":"454e44494e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 non-ascii:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', cafJB, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e454e44494e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","cafJB","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 other-tokens:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      varies: {cell: near-misses stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"49"},{"bytes":"4e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 stop-text:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [MZW, JBK, VUY20, MSLQSP]
      varies: {cell: near-misses stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20655a57"},{"bytes":"206f59"},{"bytes":"2069742c"},{"bytes":"207468655a"},{"bytes":"204a784b"},{"bytes":"205574"},{"bytes":"20746865"},{"bytes":"2056555965"},{"bytes":"20555a57"},{"bytes":"204d534d534c5153"},{"bytes":"50"},{"bytes":"20686572652c"},{"bytes":"204d534c515350"},{"bytes":"20556755695a"}],"stop":["MZW","JBK","VUY20","MSLQSP"],"modes":["stream"]}'}
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      known: [fail, '', prefix-leaked]
    spaces-in-stops stream 0 streamed:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      varies: {cell: spaces-in-stops stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":[" END","STOP ","\nUser:","two  words"],"modes":["stream"]}'}
    spaces-in-stops stream 0 many-stops:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - "\nUser:"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":[" END","\nUser:"],"modes":["stream"]}'}
    spaces-in-stops stream 0 list-order:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - two  words
        - "\nUser:"
        - 'STOP '
        - ' END'
      varies: {cell: spaces-in-stops stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":["two  words","\nUser:","STOP "," END"],"modes":["stream"]}'}
    spaces-in-stops stream 0 several-stops:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":["\nUser:"],"modes":["stream"]}'}
    spaces-in-stops stream 0 split-match:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      varies: {cell: spaces-in-stops stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"spaces-in-stops","emits":[{"bytes":"746865454e44"},{"bytes":"20616e64"},{"bytes":"2053544f50532c"},{"bytes":"2061"},{"bytes":"20557365723a"},{"bytes":"2077697468"},{"bytes":"2074776f"},{"bytes":"20776f726473"},{"bytes":"0a"},{"bytes":"2a2a557365723a"},{"bytes":"2a2a"},{"bytes":"206e6f74"},{"bytes":"207965742c"},{"bytes":"0a557365723a"},{"bytes":"20796573"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":[" END","STOP ","\nUser:","two  words"],"modes":["stream"]}'}
    spaces-in-stops stream 0 other-tokens:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      varies: {cell: spaces-in-stops stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"spaces-in-stops","emits":[{"bytes":"746865454e44"},{"bytes":"20616e64"},{"bytes":"2053544f50532c"},{"bytes":"2061"},{"bytes":"20557365723a"},{"bytes":"2077697468"},{"bytes":"2074776f"},{"bytes":"20776f726473"},{"bytes":"0a"},{"bytes":"2a2a557365723a"},{"bytes":"2a2a"},{"bytes":"206e6f74"},{"bytes":"207965742c"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"20796573"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":[" END","STOP ","\nUser:","two  words"],"modes":["stream"]}'}
    spaces-in-stops stream 0 stop-text:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - [CJKG, VXLQC, BZ413F, 562CC62304]
      varies: {cell: spaces-in-stops stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"spaces-in-stops","emits":[{"bytes":"3568314a4b47"},{"bytes":"43616e30"},{"bytes":"4356584c51562c"},{"bytes":"4361"},{"bytes":"435a34313346"},{"bytes":"4336693568"},{"bytes":"43353632"},{"bytes":"433632333034"},{"bytes":"42"},{"bytes":"2a2a5a34313346"},{"bytes":"2a2a"},{"bytes":"436e3235"},{"bytes":"437931352c"},{"bytes":"42"},{"bytes":"5a34313346"},{"bytes":"43793134"},{"bytes":"43616e30"},{"bytes":"436d323331"}],"stop":["CJKG","VXLQC","BZ413F","562CC62304"],"modes":["stream"]}'}
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      known: [fail, '', prefix-leaked]
    long-attempt stream 0 streamed:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      varies: {cell: long-attempt stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"long-attempt","emits":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more","stop":["the quick brown fox jumps over the lazy dog and then runs home to eat"],"modes":["stream"]}'}
    long-attempt stream 0 inside-token:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      varies: {cell: long-attempt stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"long-attempt","emits":[{"bytes":"4669727374"},{"bytes":"2028746865"},{"bytes":"20717569636b"},{"bytes":"2062726f776e"},{"bytes":"20666f78"},{"bytes":"206a756d7073"},{"bytes":"206f766572"},{"bytes":"20746865"},{"bytes":"206c617a79"},{"bytes":"20646f67"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"2072756e73"},{"bytes":"20686f6d65"},{"bytes":"20746f"},{"bytes":"20626564292c"},{"bytes":"207365636f6e64"},{"bytes":"2028"},{"bytes":"746865"},{"bytes":"20717569636b"},{"bytes":"2062726f776e"},{"bytes":"20666f78"},{"bytes":"206a756d7073"},{"bytes":"206f766572"},{"bytes":"20746865"},{"bytes":"206c617a79"},{"bytes":"20646f67"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"2072756e73"},{"bytes":"20686f6d65"},{"bytes":"20746f"},{"bytes":"20656174"},{"bytes":"29"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["the quick brown fox jumps over the lazy dog and then runs home to eat"],"modes":["stream"]}'}
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      known: [fail, '', prefix-leaked]
    overlapping-attempts stream 0 streamed:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 many-stops:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-zebra","ha-ha-ho"],"modes":["stream"]}'}
    overlapping-attempts stream 0 list-order:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [-hu, ha-ha-ha-hum, ha-ha-ho, ha-zebra]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["-hu","ha-ha-ha-hum","ha-ha-ho","ha-zebra"],"modes":["stream"]}'}
    overlapping-attempts stream 0 several-stops:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-ha-ho]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-ha-ho"],"modes":["stream"]}'}
    overlapping-attempts stream 0 split-match:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d68612d68612d686f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 inside-token:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d"},{"bytes":"68612d68612d"},{"bytes":"686f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 other-tokens:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"61"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"61"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"6f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 stop-text:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [PFC1KJXF, PFCPFCPV, PFCPFCPFCP0Q, CP0]
      varies: {cell: overlapping-attempts stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54504b79"},{"bytes":"20466c6c"},{"bytes":"206c463067504b64"},{"bytes":"20466e64"},{"bytes":"20734669643a5046"},{"bytes":"43504643504643"},{"bytes":"5056"},{"bytes":"20466e64"},{"bytes":"20774b6e74"},{"bytes":"205056514b"}],"stop":["PFC1KJXF","PFCPFCPV","PFCPFCPFCP0Q","CP0"],"modes":["stream"]}'}
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['Al:', END, ran away]
    text-untouched whole:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [word count]
    odd-spacing stream:
      fingerprint: 9ac4e5a69fd9
      recording: 0
      way: scripted
      stops:
      - ['space:']
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      known: [pass, '']
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      known: [pass, '']
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 0
      way: scripted
      stops:
      - ['112']
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
    not-rewritten whole:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream 0 many-stops:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é &amp; <{{x}}> of the day"', café]
      varies: {cell: not-rewritten stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"","café"]}'}
    not-rewritten stream 0 list-order:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - We open the file 345
        - "\r\nHuman"
        - café
        - '""a, C:\new%20é &amp; <{{x}}> of the day"'
      varies: {cell: not-rewritten stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["We open the file 345","\r\nHuman","café","\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""]}'}
    not-rewritten stream 0 several-stops:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é &amp; <{{x}}> of the day"']
      varies: {cell: not-rewritten stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""]}'}
    not-rewritten stream 0 inside-token:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      varies: {cell: not-rewritten stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166c3a92c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a22"},{"bytes":"22"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230c3a9"},{"bytes":"2026616d703b"},{"bytes":"203c7b7b787d7d3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2064617922"},{"bytes":"2222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"","café","\r\nHuman","We open the file 345"]}'}
    not-rewritten stream 0 non-ascii:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20KJ &amp; <{{x}}> of the day"'
        - cafeQG
        - "\r\nHuman"
        - We open the file 345
      varies: {cell: not-rewritten stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"206361664b4a2c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a2222"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"32304b4a"},{"bytes":"2026616d703b"},{"bytes":"203c7b7b787d7d3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179222222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20KJ &amp; <{{x}}> of the day\"","cafeQG","\r\nHuman","We open the file 345"]}'}
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112', '345']
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
    empty-stream stream:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      backing: {prefix-leaked: 1}
    empty-stream stream 0 streamed:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      varies: {cell: empty-stream stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o","ne"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 list-order:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o']
      varies: {cell: empty-stream stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["ne","Count: o"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 several-stops:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o']
      varies: {cell: empty-stream stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 at-limit:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      varies: {cell: empty-stream stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o","ne"],"modes":["stream"]}'}
    empty-stream stream 0 split-match:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      varies: {cell: empty-stream stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":8,"modes":["stream"]}'}
    empty-stream stream 0 inside-token:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      varies: {cell: empty-stream stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a"},{"bytes":"206f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":10,"modes":["stream"]}'}
    empty-stream stream 0 other-tokens:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      varies: {cell: empty-stream stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"43"},{"bytes":"6f"},{"bytes":"75"},{"bytes":"6e"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"20"},{"bytes":"6f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":16,"modes":["stream"]}'}
    empty-stream stream 0 stop-text:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - [DMQKPBAM, KJ]
      varies: {cell: empty-stream stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"444d514b5042"},{"bytes":"414d4b4a"},{"bytes":"4150774d"},{"bytes":"415068724a4a"},{"bytes":"41664d5172"},{"bytes":"416669764a"},{"bytes":"41736978"},{"bytes":"41734a764a4b"},{"bytes":"414a69676850"},{"bytes":"414b694b4a"},{"bytes":"41504a4b"},{"bytes":"414a6c4a764a4b"},{"bytes":"4150774a6c764a"},{"bytes":"4150686972504a4a"},{"bytes":"4b"},{"bytes":"41664d5172504a4a"},{"bytes":"4b"},{"bytes":"41666966504a4a4b"},{"bytes":"41736978504a4a4b"},{"bytes":"41734a764a4b504a"},{"bytes":"4a4b"},{"bytes":"414a696768504a4a"},{"bytes":"4b"},{"bytes":"414b694b4a504a4a"},{"bytes":"4b"},{"bytes":"4150774a4b5079"}],"stop":["DMQKPBAM","KJ"],"max_tokens":9,"modes":["stream"]}'}
interactions:
- stopcheck:
    cells: [near-misses stream, near-misses stream 0 many-stops, near-misses stream 0 list-order, near-misses stream 0 several-stops, near-misses stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613083,"id":"chatcmpl-6ZaIVYe0GUBwkcp0ANoJv3q01YkudvMH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":321,"prompt_ms":416.157,"prompt_per_token_ms":1.2964392523364485,"prompt_per_second":771.3435073782251,"predicted_n":16,"predicted_ms":75.503,"predicted_per_token_ms":4.7189375,"predicted_per_second":211.91210945260454}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":249.365,"prompt_per_token_ms":249.365,"prompt_per_second":4.010185872115172,"predicted_n":12,"predicted_ms":35.055,"predicted_per_token_ms":2.92125,"predicted_per_second":342.3192126658109}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-cyrQhs68zsaPBRgFWvabS9eOQEEFnV30","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":249.365,"prompt_per_token_ms":249.365,"prompt_per_second":4.010185872115172,"predicted_n":12,"predicted_ms":35.064,"predicted_per_token_ms":2.922,"predicted_per_second":342.23134839151265}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}],"created":1798613101,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"id":"chatcmpl-blfVFyh4uww7j234ezFvuP6kpvAQmM5l","timings":{"prompt_n":321,"prompt_ms":179.729,"prompt_per_token_ms":0.5599034267912772,"prompt_per_second":1786.0222891130534,"predicted_n":16,"predicted_ms":30.764,"predicted_per_token_ms":1.92275,"predicted_per_second":520.0884150305552}}'
- stopcheck:
    cells: [near-misses stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and EN"}}],"created":1798613101,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-FkrOYpZNtnhN6F8BPyiaGnf0Sc9cWnCi","timings":{"prompt_n":1,"prompt_ms":0.917,"prompt_per_token_ms":0.917,"prompt_per_second":1090.5125408942201,"predicted_n":12,"predicted_ms":26.12,"predicted_per_token_ms":2.1766666666666667,"predicted_per_second":459.41807044410416}}'
- stopcheck:
    cells: [near-misses stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613100,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":213.139,"prompt_per_token_ms":0.6639844236760125,"prompt_per_second":1506.0594260083794,"predicted_n":12,"predicted_ms":208.631,"predicted_per_token_ms":17.385916666666667,"predicted_per_second":57.5178185408688}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-cnVci43KrDfUctN5PvZ5zkUEelig9ltO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":321,"prompt_ms":213.139,"prompt_per_token_ms":0.6639844236760125,"prompt_per_second":1506.0594260083794,"predicted_n":12,"predicted_ms":213.936,"predicted_per_token_ms":17.828,"predicted_per_second":56.09154139555754}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ENDING", "café", "1.5", "End"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.098,"prompt_per_token_ms":1.098,"prompt_per_second":910.7468123861565,"predicted_n":12,"predicted_ms":25.277,"predicted_per_token_ms":2.1064166666666666,"predicted_per_second":474.7398821062626}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-kUUcnP3PQFB1zzv2nxQxD1GtTJFLvIts","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.098,"prompt_per_token_ms":1.098,"prompt_per_second":910.7468123861565,"predicted_n":12,"predicted_ms":25.281,"predicted_per_token_ms":2.10675,"predicted_per_second":474.6647680075946}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.944,"prompt_per_token_ms":0.944,"prompt_per_second":1059.322033898305,"predicted_n":12,"predicted_ms":198.512,"predicted_per_token_ms":16.542666666666666,"predicted_per_second":60.44974611106633}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-3q7gRPTQgHduFxu1ecMKhgruh4gSrcGh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":0.944,"prompt_per_token_ms":0.944,"prompt_per_second":1059.322033898305,"predicted_n":12,"predicted_ms":198.561,"predicted_per_token_ms":16.54675,"predicted_per_second":60.434828591717405}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twibcfcccccccccccccccccccccccccccccccccclitha4q7eutqafcccccccccccccccccccccccccccccccccc3aw7lloyl5u4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj6rgnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f363p33333333333333333333333333333333334me3n2g7ixamklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDING"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-dlHDhxZ99kxQcRx4SWiOgFWYM5ai6mxr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":311,"prompt_ms":174.772,"prompt_per_token_ms":0.5619678456591639,"prompt_per_second":1779.4612409310416,"predicted_n":15,"predicted_ms":25.113,"predicted_per_token_ms":1.6742,"predicted_per_second":597.3002030820691}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twibcfcccccccccccccccccccccccccccccccccclitha4q7eutqafcccccccccccccccccccccccccccccccccc3aw7lloyl5u4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj6rgnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f363p33333333333333333333333333333333334me3n2g7ixamklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.604,"prompt_per_token_ms":1.604,"prompt_per_second":623.4413965087282,"predicted_n":11,"predicted_ms":23.47,"predicted_per_token_ms":2.1336363636363633,"predicted_per_second":468.6834256497657}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-fdnP0vi4whS4puVLd7CdPxPOIW3MF5W7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.604,"prompt_per_token_ms":1.604,"prompt_per_second":623.4413965087282,"predicted_n":11,"predicted_ms":23.474,"predicted_per_token_ms":2.134,"predicted_per_second":468.6035613870666}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twnc6bcfcccccccccccccccccccccccccccccccclitha4q7eulfqqafcccccccccccccccccccccccccccccccc3aw7lloyl5rjc4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62g4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67t63p333333333333333333333333333333334me3n2g7ix66zmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-eAEl3H7w432cIZBm8EJhkNWusgFsvnq5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":311,"prompt_ms":169.739,"prompt_per_token_ms":0.5457845659163987,"prompt_per_second":1832.2247686153448,"predicted_n":17,"predicted_ms":37.54,"predicted_per_token_ms":2.208235294117647,"predicted_per_second":452.8502930207778}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twnc6bcfcccccccccccccccccccccccccccccccclitha4q7eulfqqafcccccccccccccccccccccccccccccccc3aw7lloyl5rjc4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62g4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67t63p333333333333333333333333333333334me3n2g7ix66zmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":5.67,"prompt_per_token_ms":5.67,"prompt_per_second":176.3668430335097,"predicted_n":13,"predicted_ms":16.096,"predicted_per_token_ms":1.2381538461538462,"predicted_per_second":807.6540755467197}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-wUWTySc6QbsGXsdVl9ZMqrKqONl8htUB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":1,"prompt_ms":5.67,"prompt_per_token_ms":5.67,"prompt_per_second":176.3668430335097,"predicted_n":13,"predicted_ms":16.113,"predicted_per_token_ms":1.2394615384615384,"predicted_per_second":806.8019611493826}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "cafJB", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":311,"prompt_ms":231.283,"prompt_per_token_ms":0.7436752411575562,"prompt_per_second":1344.6729763968817,"predicted_n":12,"predicted_ms":20.913,"predicted_per_token_ms":1.74275,"predicted_per_second":573.8057667479559}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613101,"id":"chatcmpl-BZ7SkcOV9IoFbF6BhuZ53W9paD8ZYYtT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":311,"prompt_ms":231.283,"prompt_per_token_ms":0.7436752411575562,"prompt_per_second":1344.6729763968817,"predicted_n":12,"predicted_ms":20.927,"predicted_per_token_ms":1.7439166666666666,"predicted_per_second":573.4218951593635}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twngkdmk6bcfcccccccccccccccccccccccccccclitha4q7eulltogtqqafcccccccccccccccccccccccccccc3aw7lloyl5rf2vu2c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62kqt3q4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67otdot63p33333333333333333333333333334me3n2g7ix6ug7ugzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-WDl4QM1QTP5juIYvsRERDTIKLCcprTmC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":338,"total_tokens":359},"timings":{"prompt_n":310,"prompt_ms":159.802,"prompt_per_token_ms":0.5154903225806451,"prompt_per_second":1939.9006270259447,"predicted_n":21,"predicted_ms":44.682,"predicted_per_token_ms":2.1277142857142857,"predicted_per_second":469.9879145964818}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twngkdmk6bcfcccccccccccccccccccccccccccclitha4q7eulltogtqqafcccccccccccccccccccccccccccc3aw7lloyl5rf2vu2c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62kqt3q4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67otdot63p33333333333333333333333333334me3n2g7ix6ug7ugzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.741,"prompt_per_token_ms":0.741,"prompt_per_second":1349.527665317139,"predicted_n":17,"predicted_ms":51.031,"predicted_per_token_ms":3.0018235294117646,"predicted_per_second":333.13084203719313}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-YLdGYaikOrKTBNCLwGVyUCZKBD79wsgt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":0.741,"prompt_per_token_ms":0.741,"prompt_per_second":1349.527665317139,"predicted_n":17,"predicted_ms":51.044,"predicted_per_token_ms":3.0025882352941173,"predicted_per_second":333.04599952981744}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5knpt7v576lrb3kcccccccccccccccccccccccccccccccccloqhlzq7hapeqvgccccccccccccccccccccccccccccccccc3pl7m2dykr7y4qgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroue3poamgerfgn3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxk3ltzmabmrg6kp3333333333333333333333333333333334zz3rms7z4iomvjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSLQSP"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UgUiZ"}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-0koGE9DvWY2hreNYUWWflgnnnvvcspT0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":320,"prompt_ms":192.621,"prompt_per_token_ms":0.601940625,"prompt_per_second":1661.2934207588996,"predicted_n":16,"predicted_ms":196.607,"predicted_per_token_ms":12.2879375,"predicted_per_second":81.38062225658292}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["MZW", "JBK", "VUY20", "MSLQSP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5knpt7v576lrb3kcccccccccccccccccccccccccccccccccloqhlzq7hapeqvgccccccccccccccccccccccccccccccccc3pl7m2dykr7y4qgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroue3poamgerfgn3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxk3ltzmabmrg6kp3333333333333333333333333333333334zz3rms7z4iomvjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.281,"prompt_per_token_ms":1.281,"prompt_per_second":780.64012490242,"predicted_n":12,"predicted_ms":38.189,"predicted_per_token_ms":3.1824166666666667,"predicted_per_second":314.22660975673625}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613102,"id":"chatcmpl-7pBVxCWYuV8PZKfklRXS95N1QIVCBYG2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.281,"prompt_per_token_ms":1.281,"prompt_per_second":780.64012490242,"predicted_n":12,"predicted_ms":38.205,"predicted_per_token_ms":3.18375,"predicted_per_second":314.0950137416569}}

        data: [DONE]

- stopcheck:
    cells: [loose-matches whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798613083,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-RpbtlBpdRsLKZMawb5TQBEvphC7rbLdi","timings":{"prompt_n":321,"prompt_ms":416.302,"prompt_per_token_ms":1.2968909657320873,"prompt_per_second":771.074844704085,"predicted_n":15,"predicted_ms":67.539,"predicted_per_token_ms":4.5026,"predicted_per_second":222.09390130147025}}'
- stopcheck:
    cells: [loose-matches whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798613083,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-uYsY2TuoTMfy4vqLqCAHjzAtgzQqPqLa","timings":{"prompt_n":1,"prompt_ms":0.853,"prompt_per_token_ms":0.853,"prompt_per_second":1172.3329425556858,"predicted_n":11,"predicted_ms":16.693,"predicted_per_token_ms":1.5175454545454548,"predicted_per_second":658.9588450248607}}'
- stopcheck:
    cells: [spaces-in-stops stream, spaces-in-stops stream 0 many-stops, spaces-in-stops stream 0 list-order, spaces-in-stops stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-7CESJYbQymHCOGMGVsehpkIFTSOUrIMx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":249.45,"prompt_per_token_ms":0.7771028037383177,"prompt_per_second":1286.831028262177,"predicted_n":19,"predicted_ms":38.166,"predicted_per_token_ms":2.008736842105263,"predicted_per_second":497.8252895247079}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.764,"prompt_per_token_ms":1.764,"prompt_per_second":566.8934240362812,"predicted_n":15,"predicted_ms":47.732,"predicted_per_token_ms":3.1821333333333333,"predicted_per_second":314.2545881169865}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-KDnVhuN5U1s118G8LdkcuQXIsmvZywoH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":1.764,"prompt_per_token_ms":1.764,"prompt_per_second":566.8934240362812,"predicted_n":15,"predicted_ms":47.84,"predicted_per_token_ms":3.1893333333333334,"predicted_per_second":313.5451505016722}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}],"created":1798613096,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"id":"chatcmpl-FK0Q2Fj2ZFSMp3xOsHXX0G77eXdEcpMw","timings":{"prompt_n":321,"prompt_ms":182.696,"prompt_per_token_ms":0.5691464174454829,"prompt_per_second":1757.0171213381793,"predicted_n":19,"predicted_ms":220.092,"predicted_per_token_ms":11.583789473684211,"predicted_per_second":86.32753575777402}}'
- stopcheck:
    cells: [spaces-in-stops stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,"}}],"created":1798613096,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-VK5scAvs1zloaHv4U7L2vwl488TOIsRi","timings":{"prompt_n":1,"prompt_ms":1.087,"prompt_per_token_ms":1.087,"prompt_per_second":919.9632014719411,"predicted_n":15,"predicted_ms":19.79,"predicted_per_token_ms":1.3193333333333332,"predicted_per_second":757.9585649317837}}'
- stopcheck:
    cells: [spaces-in-stops stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":179.628,"prompt_per_token_ms":0.5595887850467289,"prompt_per_second":1787.0265214777207,"predicted_n":15,"predicted_ms":29.157,"predicted_per_token_ms":1.9438,"predicted_per_second":514.456219775697}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-4QUSadyFkg55wjGzsRrGKr38XCqenkGQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":321,"prompt_ms":179.628,"prompt_per_token_ms":0.5595887850467289,"prompt_per_second":1787.0265214777207,"predicted_n":15,"predicted_ms":35.765,"predicted_per_token_ms":2.384333333333333,"predicted_per_second":419.4044456871243}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["two  words", "\nUser:", "STOP ", " END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.866,"prompt_per_token_ms":0.866,"prompt_per_second":1154.7344110854503,"predicted_n":15,"predicted_ms":22.214,"predicted_per_token_ms":1.4809333333333332,"predicted_per_second":675.2498424417034}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-BDtqcxoMdUjtBR8q09R2nAF1qQVFD0sh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.866,"prompt_per_token_ms":0.866,"prompt_per_second":1154.7344110854503,"predicted_n":15,"predicted_ms":22.218,"predicted_per_token_ms":1.4812,"predicted_per_second":675.1282743721307}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.886,"prompt_per_token_ms":0.886,"prompt_per_second":1128.6681715575621,"predicted_n":15,"predicted_ms":204.691,"predicted_per_token_ms":13.646066666666666,"predicted_per_second":73.28118969568764}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-ZjN5Iqje4nHgLPqjVgif9fQ8SwOH3rkc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.886,"prompt_per_token_ms":0.886,"prompt_per_second":1128.6681715575621,"predicted_n":15,"predicted_ms":206.835,"predicted_per_token_ms":13.789,"predicted_per_second":72.52157516861266}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gjiwlcccccccccccccccccccccccccccccccwu5fj2cbyryntouumcccccccccccccccccccccccccccccccu53gfoe5rabsdzu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tik7e6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnhthfg3333333333333333333333333333333kx26jvvdalmdwerxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-FDtpMPqh8hAcFFXPyUcm0rnWfW3XFPgR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":308,"prompt_ms":179.424,"prompt_per_token_ms":0.5825454545454546,"prompt_per_second":1716.6042446941321,"predicted_n":18,"predicted_ms":217.825,"predicted_per_token_ms":12.101388888888888,"predicted_per_second":82.63514288993458}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gjiwlcccccccccccccccccccccccccccccccwu5fj2cbyryntouumcccccccccccccccccccccccccccccccu53gfoe5rabsdzu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tik7e6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnhthfg3333333333333333333333333333333kx26jvvdalmdwerxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-YS2dffAEMGDcGoVCeMHxxzg28OvICaoX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.363,"prompt_per_token_ms":1.363,"prompt_per_second":733.6757153338225,"predicted_n":14,"predicted_ms":34.97,"predicted_per_token_ms":2.4978571428571428,"predicted_per_second":400.3431512725193}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzhh3egiwlccccccccccccccccccccccccccwu5fj2cbyrynty6m3p4uumccccccccccccccccccccccccccu53gfoe5rabsdre4osbu5irrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikukutgye6xbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh3fdxu2hfg33333333333333333333333333kx26jvvdalmdwarc7ctrxrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613096,"id":"chatcmpl-9gK4MJWhEPVPMgUhJQvvRCYkA5SmhEeq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":307,"prompt_ms":173.762,"prompt_per_token_ms":0.566,"prompt_per_second":1766.7844522968198,"predicted_n":23,"predicted_ms":49.807,"predicted_per_token_ms":2.1655217391304347,"predicted_per_second":461.7824803742445}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzhh3egiwlccccccccccccccccccccccccccwu5fj2cbyrynty6m3p4uumccccccccccccccccccccccccccu53gfoe5rabsdre4osbu5irrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikukutgye6xbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh3fdxu2hfg33333333333333333333333333kx26jvvdalmdwarc7ctrxrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613096,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.944,"prompt_per_token_ms":0.944,"prompt_per_second":1059.322033898305,"predicted_n":19,"predicted_ms":230.735,"predicted_per_token_ms":12.143947368421053,"predicted_per_second":82.3455479229419}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-lvI58TOxAcbjnS6erhYWGWTYpugvf7kc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":1,"prompt_ms":0.944,"prompt_per_token_ms":0.944,"prompt_per_second":1059.322033898305,"predicted_n":19,"predicted_ms":231.046,"predicted_per_token_ms":12.160315789473684,"predicted_per_second":82.23470650866062}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mnh2a27ef2drxf6gnfccccccccccccccccccccccccccccccuqfti4imhcytbhn4qdccccccccccccccccccccccccccccccvrtt7y4h4tbls4tur6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhzajbq6c4ktbw46jz4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbm5psbj5vxodckxps5f333333333333333333333333333333x2nj6cgbpnm4up432xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Z413F"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy14"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cm231"}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-xF4jvFBXYPIeWMJVAh2gnxIKEDosp9Q4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":195.006,"prompt_per_token_ms":0.6074953271028037,"prompt_per_second":1646.1031968247132,"predicted_n":19,"predicted_ms":36.858,"predicted_per_token_ms":1.9398947368421051,"predicted_per_second":515.4918877855555}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["CJKG", "VXLQC", "BZ413F", "562CC62304"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mnh2a27ef2drxf6gnfccccccccccccccccccccccccccccccuqfti4imhcytbhn4qdccccccccccccccccccccccccccccccvrtt7y4h4tbls4tur6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhzajbq6c4ktbw46jz4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbm5psbj5vxodckxps5f333333333333333333333333333333x2nj6cgbpnm4up432xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.068,"prompt_per_token_ms":1.068,"prompt_per_second":936.3295880149813,"predicted_n":15,"predicted_ms":16.297,"predicted_per_token_ms":1.0864666666666667,"predicted_per_second":920.4148002699883}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-RHhOb5TXHvjzXXmQP9GNb7NbbUGVkHdX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":1.068,"prompt_per_token_ms":1.068,"prompt_per_second":936.3295880149813,"predicted_n":15,"predicted_ms":17.551,"predicted_per_token_ms":1.1700666666666666,"predicted_per_second":854.6521565722752}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-eD9XlygWHguFFrQ62ENLcXc3xe4GrbWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":247.769,"prompt_per_token_ms":0.7718660436137071,"prompt_per_second":1295.5615916438296,"predicted_n":14,"predicted_ms":35.879,"predicted_per_token_ms":2.562785714285714,"predicted_per_second":390.2003957746872}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.178,"prompt_per_token_ms":1.178,"prompt_per_second":848.8964346349745,"predicted_n":11,"predicted_ms":24.941,"predicted_per_token_ms":2.2673636363636365,"predicted_per_second":441.040856421154}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613084,"id":"chatcmpl-uo13UJxYwNHkhLW9XvjCIioL9AoaeRYo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.178,"prompt_per_token_ms":1.178,"prompt_per_second":848.8964346349745,"predicted_n":11,"predicted_ms":25.024,"predicted_per_token_ms":2.274909090909091,"predicted_per_second":439.5780051150895}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798613085,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-xP7MYtvI6XVE438J9DZ5WqA4lZBMkLvn","timings":{"prompt_n":321,"prompt_ms":198.316,"prompt_per_token_ms":0.6178068535825545,"prompt_per_second":1618.6288549587528,"predicted_n":13,"predicted_ms":36.748,"predicted_per_token_ms":2.8267692307692305,"predicted_per_second":353.76074888429304}}'
- stopcheck:
    cells: [not-split-or-encoded whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798613085,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-nFWPttUk2G0uAQLg6728y5Mgc08DQXu2","timings":{"prompt_n":1,"prompt_ms":1.328,"prompt_per_token_ms":1.328,"prompt_per_second":753.0120481927711,"predicted_n":9,"predicted_ms":34.5,"predicted_per_token_ms":3.8333333333333335,"predicted_per_second":260.8695652173913}}'
- stopcheck:
    cells: [wide-characters stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613085,\"id\":\"chatcmpl-dyvybMtYk2ms4RImgSuu8XrnsMEINok7\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"timings\":{\"prompt_n\":321,\"prompt_ms\":256.939,\"prompt_per_token_ms\":0.8004330218068536,\"prompt_per_second\":1249.3237694550066,\"predicted_n\":8,\"predicted_ms\":220.66,\"predicted_per_token_ms\":27.5825,\"predicted_per_second\":36.25487174839119}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [wide-characters stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":0.699,\"prompt_per_token_ms\":0.699,\"prompt_per_second\":1430.615164520744,\"predicted_n\":4,\"predicted_ms\":1.485,\"predicted_per_token_ms\":0.37125,\"predicted_per_second\":2693.6026936026933}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613085,\"id\":\"chatcmpl-3ZDci8xQ7G4Fg1WKmQKRRxQ3F0l550If\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342},\"timings\":{\"prompt_n\":1,\"prompt_ms\":0.699,\"prompt_per_token_ms\":0.699,\"prompt_per_second\":1430.615164520744,\"predicted_n\":4,\"predicted_ms\":1.557,\"predicted_per_token_ms\":0.38925,\"predicted_per_second\":2569.0430314707774}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798613085,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351},\"id\":\"chatcmpl-QZnofK9kij0cJ48bo3ZTytxNY1DYhavx\",\"timings\":{\"prompt_n\":321,\"prompt_ms\":205.204,\"prompt_per_token_ms\":0.6392647975077882,\"prompt_per_second\":1564.2969922613593,\"predicted_n\":13,\"predicted_ms\":25.028,\"predicted_per_token_ms\":1.925230769230769,\"predicted_per_second\":519.4182515582547}}"
- stopcheck:
    cells: [accent-and-emoji whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"scripted\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798613085,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350},\"id\":\"chatcmpl-SGtfCRy3NnGuOQ1pyyBuZBK3euSH5zOE\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":0.721,\"prompt_per_token_ms\":0.721,\"prompt_per_second\":1386.9625520110958,\"predicted_n\":12,\"predicted_ms\":172.812,\"predicted_per_token_ms\":14.401000000000002,\"predicted_per_second\":69.43962224845497}}"
- stopcheck:
    cells: [long-attempt stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613085,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613086,"id":"chatcmpl-a4okqeko94wu9cht2hRIP9dhCiOdSZaH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":321,"prompt_ms":165.132,"prompt_per_token_ms":0.5144299065420561,"prompt_per_second":1943.8994259138142,"predicted_n":35,"predicted_ms":328.03,"predicted_per_token_ms":9.372285714285713,"predicted_per_second":106.6975581501692}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":187.652,"prompt_per_token_ms":0.5845856697819314,"prompt_per_second":1710.6132628482512,"predicted_n":32,"predicted_ms":113.857,"predicted_per_token_ms":3.55803125,"predicted_per_second":281.05430496148676}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613086,"id":"chatcmpl-PpnncLTsQy3V2bUT3LV9oTm5pp060FUh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":187.652,"prompt_per_token_ms":0.5845856697819314,"prompt_per_second":1710.6132628482512,"predicted_n":32,"predicted_ms":116.273,"predicted_per_token_ms":3.63353125,"predicted_per_second":275.2143661899151}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more"}}],"created":1798613095,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"id":"chatcmpl-iYjHWzt2y0xfQqaFswOQkT1dqlvEQRRv","timings":{"prompt_n":321,"prompt_ms":145.039,"prompt_per_token_ms":0.45183489096573204,"prompt_per_second":2213.1978295492936,"predicted_n":35,"predicted_ms":93.383,"predicted_per_token_ms":2.668085714285714,"predicted_per_second":374.8005525631003}}'
- stopcheck:
    cells: [long-attempt stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second ("}}],"created":1798613095,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"id":"chatcmpl-2yPnyWtWcMbAR1Bh1oDk5ur9rgYrB2oP","timings":{"prompt_n":1,"prompt_ms":1.348,"prompt_per_token_ms":1.348,"prompt_per_second":741.8397626112759,"predicted_n":32,"predicted_ms":116.987,"predicted_per_token_ms":3.65584375,"predicted_per_second":273.5346662449674}}'
- stopcheck:
    cells: [long-attempt stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh25ac2d754cwgzpf25wlccccccccccccvkz2yvt7uyuamu3atwlz2yvt7uyuamu37iumcccccccccccct4q56gjy6n5lrg5wok3q56gjy6n5lrg55r5irrrrrrrrrrrrdx6hnvlm6o6htcbrmuo6hnvlm6o6htcby56xbbbbbbbbbbbbv34goh5a2vfvrlncdvx4goh5a2vfvrlnrffg333333333333qeppxao7mixnejcgqh4ppxao7mixnejcc5xrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613095,"id":"chatcmpl-77qbEkL8NV4iOSIx7uFHHAtOhgrxENCe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":338,"total_tokens":375},"timings":{"prompt_n":321,"prompt_ms":169.024,"prompt_per_token_ms":0.5265545171339564,"prompt_per_second":1899.138583869746,"predicted_n":37,"predicted_ms":239.4,"predicted_per_token_ms":6.47027027027027,"predicted_per_second":154.5530492898914}}

        data: [DONE]

- stopcheck:
    cells: [long-attempt stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh25ac2d754cwgzpf25wlccccccccccccvkz2yvt7uyuamu3atwlz2yvt7uyuamu37iumcccccccccccct4q56gjy6n5lrg5wok3q56gjy6n5lrg55r5irrrrrrrrrrrrdx6hnvlm6o6htcbrmuo6hnvlm6o6htcby56xbbbbbbbbbbbbv34goh5a2vfvrlncdvx4goh5a2vfvrlnrffg333333333333qeppxao7mixnejcgqh4ppxao7mixnejcc5xrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.069,"prompt_per_token_ms":1.069,"prompt_per_second":935.4536950420954,"predicted_n":33,"predicted_ms":122.654,"predicted_per_token_ms":3.7167878787878785,"predicted_per_second":269.0495214179725}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613095,"id":"chatcmpl-AmHJQzARS1XA57IDo0vM9KIUXkV8JoBO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":338,"total_tokens":371},"timings":{"prompt_n":1,"prompt_ms":1.069,"prompt_per_token_ms":1.069,"prompt_per_second":935.4536950420954,"predicted_n":33,"predicted_ms":122.685,"predicted_per_token_ms":3.7177272727272728,"predicted_per_second":268.9815380853405}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613086,"id":"chatcmpl-ASS9o56bM31xuWfPMYmZb4702VqOKCwD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":320,"prompt_ms":233.987,"prompt_per_token_ms":0.7312093749999999,"prompt_per_second":1367.5973451516538,"predicted_n":9,"predicted_ms":30.401,"predicted_per_token_ms":3.3778888888888887,"predicted_per_second":296.0428933258774}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":7.565,"prompt_per_token_ms":7.565,"prompt_per_second":132.18770654329145,"predicted_n":5,"predicted_ms":19.789,"predicted_per_token_ms":3.9578,"predicted_per_second":252.66562231542775}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613086,"id":"chatcmpl-UDTZJ5encMLrGdnSDhyMWPoLwC60OECH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":7.565,"prompt_per_token_ms":7.565,"prompt_per_second":132.18770654329145,"predicted_n":5,"predicted_ms":19.871,"predicted_per_token_ms":3.9741999999999997,"predicted_per_second":251.62296814453225}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798613086,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-FZyoZG7VWEF3zhAqzMErAcMUuQ2jGmT9","timings":{"prompt_n":320,"prompt_ms":211.603,"prompt_per_token_ms":0.661259375,"prompt_per_second":1512.2658941508391,"predicted_n":15,"predicted_ms":253.818,"predicted_per_token_ms":16.921200000000002,"predicted_per_second":59.097463536865}}'
- stopcheck:
    cells: [earliest-wins-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798613086,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-KFMIPWSIxEWzGDgzFEvqpdh6pYcuWKbz","timings":{"prompt_n":1,"prompt_ms":1.241,"prompt_per_token_ms":1.241,"prompt_per_second":805.8017727639,"predicted_n":8,"predicted_ms":26.706,"predicted_per_token_ms":3.33825,"predicted_per_second":299.55815172620385}}'
- stopcheck:
    cells: [overlapping-attempts stream, overlapping-attempts stream 0 many-stops, overlapping-attempts stream 0 list-order, overlapping-attempts stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613087,"id":"chatcmpl-eOnhaiwZvypixqAXzNR62Dj1U8YNvvGj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":264.788,"prompt_per_token_ms":0.8248847352024923,"prompt_per_second":1212.2905871867304,"predicted_n":11,"predicted_ms":274.817,"predicted_per_token_ms":24.983363636363638,"predicted_per_second":40.026635906803435}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":237.55,"prompt_per_token_ms":0.7400311526479751,"prompt_per_second":1351.2944643233002,"predicted_n":7,"predicted_ms":25.792,"predicted_per_token_ms":3.6845714285714286,"predicted_per_second":271.4019851116625}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613087,"id":"chatcmpl-DAbQwmJAYhsblmSREVtoUQrSrpioghXq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":237.55,"prompt_per_token_ms":0.7400311526479751,"prompt_per_second":1351.2944643233002,"predicted_n":7,"predicted_ms":27.262,"predicted_per_token_ms":3.8945714285714286,"predicted_per_second":256.7676619470325}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-ha-ha-ho and went home"}}],"created":1798613097,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-OAOAAdTGt1yhlNV47VmPsEZwOykbZFL3","timings":{"prompt_n":321,"prompt_ms":161.451,"prompt_per_token_ms":0.5029626168224299,"prompt_per_second":1988.219335897579,"predicted_n":11,"predicted_ms":16.482,"predicted_per_token_ms":1.4983636363636363,"predicted_per_second":667.3947336488291}}'
- stopcheck:
    cells: [overlapping-attempts stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-"}}],"created":1798613097,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-8j86yeTzYKew2UNUPly7tjoRia9uYya9","timings":{"prompt_n":1,"prompt_ms":1.147,"prompt_per_token_ms":1.147,"prompt_per_second":871.8395815170009,"predicted_n":7,"predicted_ms":13.068,"predicted_per_token_ms":1.8668571428571428,"predicted_per_second":535.6596265687175}}'
- stopcheck:
    cells: [overlapping-attempts stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":158.795,"prompt_per_token_ms":0.4946884735202492,"prompt_per_second":2021.474227777953,"predicted_n":7,"predicted_ms":175.715,"predicted_per_token_ms":25.10214285714286,"predicted_per_second":39.837236433998235}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-qFq6PUYvfxkmnG0GnW8Na49mEsXMwJNu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":158.795,"prompt_per_token_ms":0.4946884735202492,"prompt_per_second":2021.474227777953,"predicted_n":7,"predicted_ms":175.744,"predicted_per_token_ms":25.106285714285715,"predicted_per_second":39.83066278222869}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["-hu", "ha-ha-ha-hum", "ha-ha-ho", "ha-zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.961,"prompt_per_token_ms":0.961,"prompt_per_second":1040.5827263267431,"predicted_n":7,"predicted_ms":13.843,"predicted_per_token_ms":1.9775714285714285,"predicted_per_second":505.6707361121144}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-HRN2HbtRr6xdPwhnxG2M8aB0X9eOyhiC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":0.961,"prompt_per_token_ms":0.961,"prompt_per_second":1040.5827263267431,"predicted_n":7,"predicted_ms":13.862,"predicted_per_token_ms":1.9802857142857142,"predicted_per_second":504.9776367046602}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-ha-ho"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":163.936,"prompt_per_token_ms":163.936,"prompt_per_second":6.09994144056217,"predicted_n":7,"predicted_ms":14.058,"predicted_per_token_ms":2.0082857142857145,"predicted_per_second":497.93711765542747}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-wO6hJbF9QQmDSm3Vv413ct7EUyY1EDNP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":163.936,"prompt_per_token_ms":163.936,"prompt_per_second":6.09994144056217,"predicted_n":7,"predicted_ms":14.071,"predicted_per_token_ms":2.0101428571428572,"predicted_per_second":497.4770805202189}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsfwxpccccccccccccccccccccccccccccccccccccccc6vsuhtu2uccccccccccccccccccccccccccccccccccccccc6ne57b54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nv6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpnffl333333333333333333333333333333333333333rlkxnlxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-ho"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-IUwHIMTmKuHAnZ0anEk7yCh9XyM8bO1d","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":316,"prompt_ms":164.016,"prompt_per_token_ms":0.5190379746835443,"prompt_per_second":1926.641303287484,"predicted_n":10,"predicted_ms":15.597,"predicted_per_token_ms":1.5596999999999999,"predicted_per_second":641.1489388985062}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsfwxpccccccccccccccccccccccccccccccccccccccc6vsuhtu2uccccccccccccccccccccccccccccccccccccccc6ne57b54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nv6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpnffl333333333333333333333333333333333333333rlkxnlxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":165.281,"prompt_per_token_ms":165.281,"prompt_per_second":6.050302212595519,"predicted_n":6,"predicted_ms":14.12,"predicted_per_token_ms":2.353333333333333,"predicted_per_second":424.929178470255}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-tGNbqbDB67UzilABjBUsWk6ZBJXOc5k1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":165.281,"prompt_per_token_ms":165.281,"prompt_per_second":6.050302212595519,"predicted_n":6,"predicted_ms":14.156,"predicted_per_token_ms":2.3593333333333333,"predicted_per_second":423.8485447866629}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscjowxpccccccccccccccccccccccccccccccccccccc6vsuhbrru2uccccccccccccccccccccccccccccccccccccc6ne57ypr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhbd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxicffl3333333333333333333333333333333333333rlkxn47uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613097,"id":"chatcmpl-2EO6gDSRw78bBChBE7c4sE05uWDvxMCv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":316,"prompt_ms":165.218,"prompt_per_token_ms":0.5228417721518988,"prompt_per_second":1912.6245324359334,"predicted_n":12,"predicted_ms":17.066,"predicted_per_token_ms":1.4221666666666666,"predicted_per_second":703.152466893238}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscjowxpccccccccccccccccccccccccccccccccccccc6vsuhbrru2uccccccccccccccccccccccccccccccccccccc6ne57ypr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhbd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxicffl3333333333333333333333333333333333333rlkxn47uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":167.184,"prompt_per_token_ms":167.184,"prompt_per_second":5.981433630012441,"predicted_n":8,"predicted_ms":15.768,"predicted_per_token_ms":1.971,"predicted_per_second":507.35667174023337}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-6XKDMaN0IQGZp23UHf0eoLjzwKs7odCi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":167.184,"prompt_per_token_ms":167.184,"prompt_per_second":5.981433630012441,"predicted_n":8,"predicted_ms":15.774,"predicted_per_token_ms":1.97175,"predicted_per_second":507.1636870800051}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscgscgscgvwxpccccccccccccccccccccccccccccccc6vsuhbbibbibbau2uccccccccccccccccccccccccccccccc6ne57yqayqayqt54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhsphsphso6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxkjxkjxk4ffl3333333333333333333333333333333rlkxn4vf4vf4vsxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-mUup72Y7i8PpzioT5N7V1xCZIswfv6Nd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":316,"prompt_ms":167.263,"prompt_per_token_ms":0.5293132911392405,"prompt_per_second":1889.2402982129938,"predicted_n":18,"predicted_ms":231.154,"predicted_per_token_ms":12.841888888888889,"predicted_per_second":77.87016447909186}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscgscgscgvwxpccccccccccccccccccccccccccccccc6vsuhbbibbibbau2uccccccccccccccccccccccccccccccc6ne57yqayqayqt54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhsphsphso6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxkjxkjxk4ffl3333333333333333333333333333333rlkxn4vf4vf4vsxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.933,"prompt_per_token_ms":0.933,"prompt_per_second":1071.8113612004286,"predicted_n":14,"predicted_ms":36.454,"predicted_per_token_ms":2.603857142857143,"predicted_per_second":384.04564656827785}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-d81SKMPcElwbDu9Tkmqu35P8smiusKxh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.933,"prompt_per_token_ms":0.933,"prompt_per_second":1071.8113612004286,"predicted_n":14,"predicted_ms":36.469,"predicted_per_token_ms":2.6049285714285717,"predicted_per_second":383.88768543146233}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2b4t4qltn2ccccccccccccccccccccccccccccccccccccccexi6kz26gwcccccccccccccccccccccccccccccccccccccc5abiywtigzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrd22hzjrhxsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdau5noc53h33333333333333333333333333333333333333ug2rpc2rq5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"PV"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wKnt"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" PVQK"}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-pUa2wZypgNRG4ORtY8zFzgO22iZNhEWg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":197.02,"prompt_per_token_ms":0.6137694704049844,"prompt_per_second":1629.2762156126282,"predicted_n":11,"predicted_ms":14.556,"predicted_per_token_ms":1.3232727272727272,"predicted_per_second":755.7021159659247}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["PFC1KJXF", "PFCPFCPV", "PFCPFCPFCP0Q", "CP0"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2b4t4qltn2ccccccccccccccccccccccccccccccccccccccexi6kz26gwcccccccccccccccccccccccccccccccccccccc5abiywtigzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrd22hzjrhxsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdau5noc53h33333333333333333333333333333333333333ug2rpc2rq5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.299,"prompt_per_token_ms":1.299,"prompt_per_second":769.8229407236336,"predicted_n":7,"predicted_ms":27.961,"predicted_per_token_ms":3.994428571428571,"predicted_per_second":250.34869997496511}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-mKbZWTOfqgPjY0PuQb6ShBP9p50Ea5N5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.299,"prompt_per_token_ms":1.299,"prompt_per_second":769.8229407236336,"predicted_n":7,"predicted_ms":27.974,"predicted_per_token_ms":3.9962857142857144,"predicted_per_second":250.23235861871734}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613088,"id":"chatcmpl-bWbFTUPlAXSjca3Sauqd4k2iglygRVHN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":321,"prompt_ms":211.356,"prompt_per_token_ms":0.658429906542056,"prompt_per_second":1518.7645489127349,"predicted_n":22,"predicted_ms":289.471,"predicted_per_token_ms":13.157772727272727,"predicted_per_second":76.00070473380754}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-space stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.51,"prompt_per_token_ms":1.51,"prompt_per_second":662.2516556291391,"predicted_n":20,"predicted_ms":49.043,"predicted_per_token_ms":2.45215,"predicted_per_second":407.8053952653794}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613088,"id":"chatcmpl-5560pWxHyIzO8mWqNtEXEs8CtL7xC16W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"timings":{"prompt_n":1,"prompt_ms":1.51,"prompt_per_token_ms":1.51,"prompt_per_second":662.2516556291391,"predicted_n":20,"predicted_ms":49.076,"predicted_per_token_ms":2.4538,"predicted_per_second":407.5311761349743}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613088,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613089,"id":"chatcmpl-YH1IHErmuIMPbzFvASijvRfPGv3AoUBu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":183.563,"prompt_per_token_ms":0.5718473520249221,"prompt_per_second":1748.7184236474673,"predicted_n":14,"predicted_ms":40.766,"predicted_per_token_ms":2.911857142857143,"predicted_per_second":343.42344110287985}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613089,"id":"chatcmpl-aEJb9kHwpB811OHpTLBBbuClsVYHEwLt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.052,"prompt_per_token_ms":1.052,"prompt_per_second":950.5703422053232,"predicted_n":14,"predicted_ms":20.245,"predicted_per_token_ms":1.4460714285714287,"predicted_per_second":691.5287725364287}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-h2QJbWpzoe5o1lctFRhswzsto80OsDOL","timings":{"prompt_n":321,"prompt_ms":188.757,"prompt_per_token_ms":0.5880280373831775,"prompt_per_second":1700.5991830766543,"predicted_n":20,"predicted_ms":230.353,"predicted_per_token_ms":11.51765,"predicted_per_second":86.82326689906361}}'
- stopcheck:
    cells: [text-untouched whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-f5tm6IW7wxyTr5UK2al6vS8JgwLovodX","timings":{"prompt_n":1,"prompt_ms":0.986,"prompt_per_token_ms":0.986,"prompt_per_second":1014.1987829614604,"predicted_n":20,"predicted_ms":47.776,"predicted_per_token_ms":2.3888000000000003,"predicted_per_second":418.62022772940384}}'
- stopcheck:
    cells: [odd-spacing stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613089,\"id\":\"chatcmpl-uijGojozxBd8m4GuQWgIY2Gvx6DFEv70\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":321,\"prompt_ms\":187.339,\"prompt_per_token_ms\":0.5836105919003115,\"prompt_per_second\":1713.4713006901927,\"predicted_n\":21,\"predicted_ms\":46.862,\"predicted_per_token_ms\":2.2315238095238095,\"predicted_per_second\":448.1242798002646}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [odd-spacing stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798613089,\"id\":\"chatcmpl-MiPv5p4lUnttrQojxIw619sKe2rJi2or\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.42,\"prompt_per_token_ms\":1.42,\"prompt_per_second\":704.2253521126761,\"predicted_n\":21,\"predicted_ms\":47.611,\"predicted_per_token_ms\":2.267190476190476,\"predicted_per_second\":441.07454159752996}}\n\ndata: [DONE]\n\n"
- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-UFi1lqUdhnE3h8ZLlfT8aQmm77kJrEpF","timings":{"prompt_n":321,"prompt_ms":213.875,"prompt_per_token_ms":0.6662772585669782,"prompt_per_second":1500.876680303916,"predicted_n":18,"predicted_ms":23.844,"predicted_per_token_ms":1.3246666666666667,"predicted_per_second":754.906894816306}}'
- stopcheck:
    cells: [opening-match whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-lQBVL3eBWUojtjyD4DbO8NircQpjHN75","timings":{"prompt_n":1,"prompt_ms":1.022,"prompt_per_token_ms":1.022,"prompt_per_second":978.4735812133072,"predicted_n":1,"predicted_ms":0.01,"predicted_per_token_ms":0.01,"predicted_per_second":100000.0}}'
- stopcheck:
    cells: [opening-match whole]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-UvTEEumQ8CKSpSKbEVBoljP35G5K51Rz","timings":{"prompt_n":321,"prompt_ms":166.932,"prompt_per_token_ms":0.5200373831775701,"prompt_per_second":1922.938681618863,"predicted_n":10,"predicted_ms":23.615,"predicted_per_token_ms":2.3615,"predicted_per_second":423.45966546686435}}'
- stopcheck:
    cells: [odd-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-M3fhAvYCmNmKYh9mnsYjzgTHAWa9yy3x","timings":{"prompt_n":1,"prompt_ms":0.848,"prompt_per_token_ms":0.848,"prompt_per_second":1179.245283018868,"predicted_n":12,"predicted_ms":11.071,"predicted_per_token_ms":0.9225833333333333,"predicted_per_second":1083.9129256616386}}'
- stopcheck:
    cells: [string-for-list whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-foAawCpHqXUhPHPr29Utdfr5BfSt5qob","timings":{"prompt_n":1,"prompt_ms":1.69,"prompt_per_token_ms":1.69,"prompt_per_second":591.7159763313609,"predicted_n":10,"predicted_ms":26.554,"predicted_per_token_ms":2.6553999999999998,"predicted_per_second":376.5910973864578}}'
- stopcheck:
    cells: [blank-line whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-ArWz9Of7bOxC8vd4RvtYQsKmiF7dtvEn","timings":{"prompt_n":1,"prompt_ms":1.617,"prompt_per_token_ms":1.617,"prompt_per_second":618.4291898577613,"predicted_n":15,"predicted_ms":29.155,"predicted_per_token_ms":1.9436666666666667,"predicted_per_second":514.4915108900702}}'
- stopcheck:
    cells: [five-stops whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-q8n5YTk1XuskFsHig1xsn1sj7nKCS9q1","timings":{"prompt_n":1,"prompt_ms":1.007,"prompt_per_token_ms":1.007,"prompt_per_second":993.04865938431,"predicted_n":8,"predicted_ms":185.902,"predicted_per_token_ms":23.23775,"predicted_per_second":43.03342621381158}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, empty-stream stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-MdPiqEigLTbiDydExmCxswR8X7cVFD4c","timings":{"prompt_n":321,"prompt_ms":167.185,"prompt_per_token_ms":0.5208255451713396,"prompt_per_second":1920.0287107096929,"predicted_n":9,"predicted_ms":20.02,"predicted_per_token_ms":2.2244444444444444,"predicted_per_second":449.55044955044957}}'
- stopcheck:
    cells: [small-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-bII1bHTSIYuOaJlNHiLu7fCpRlVtWfEU","timings":{"prompt_n":1,"prompt_ms":159.226,"prompt_per_token_ms":159.226,"prompt_per_second":6.280381344755254,"predicted_n":9,"predicted_ms":20.272,"predicted_per_token_ms":2.2524444444444445,"predicted_per_second":443.9621152328335}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-stream stream, empty-stream stream 0 list-order, empty-stream stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-urbHXdy2afT5RNhZfB0B7RtTp2GZ3UCh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":321,"prompt_ms":159.322,"prompt_per_token_ms":0.49633021806853583,"prompt_per_second":2014.7876627207793,"predicted_n":9,"predicted_ms":20.286,"predicted_per_token_ms":2.254,"predicted_per_second":443.6557231588287}}

        data: [DONE]

- stopcheck:
    cells: [small-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-zkIoKo7Xas12KVyDkSVKlVqsu1law6zq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.002,"prompt_per_token_ms":1.002,"prompt_per_second":998.003992015968,"predicted_n":9,"predicted_ms":14.228,"predicted_per_token_ms":1.5808888888888888,"predicted_per_second":632.5555243182457}}

        data: [DONE]

- stopcheck:
    cells: [unfinished-on-limit whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-mmsKcDNKzRWJ32aFWQlOSkv58q4W1MJB","timings":{"prompt_n":1,"prompt_ms":1.647,"prompt_per_token_ms":1.647,"prompt_per_second":607.1645415907711,"predicted_n":9,"predicted_ms":8.704,"predicted_per_token_ms":0.9671111111111111,"predicted_per_second":1034.0073529411764}}'
- stopcheck:
    cells: [unfinished-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-CI0MgG5vw6WeZsz0qOKru8BriMGAol5Y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.542,"prompt_per_token_ms":1.542,"prompt_per_second":648.5084306095979,"predicted_n":9,"predicted_ms":16.691,"predicted_per_token_ms":1.8545555555555555,"predicted_per_second":539.2127493858967}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.034,"prompt_per_token_ms":1.034,"prompt_per_second":967.1179883945841,"predicted_n":9,"predicted_ms":17.647,"predicted_per_token_ms":1.9607777777777775,"predicted_per_second":510.0017000056667}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-9KljaXwENFRpL8kcJLv1f4OHk6rYT4wy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.034,"prompt_per_token_ms":1.034,"prompt_per_second":967.1179883945841,"predicted_n":9,"predicted_ms":17.671,"predicted_per_token_ms":1.9634444444444443,"predicted_per_second":509.3090374059193}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798613087,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-FTqjac61HPODiHWBA4pCq75ncnaShynP","timings":{"prompt_n":321,"prompt_ms":230.842,"prompt_per_token_ms":0.7191339563862928,"prompt_per_second":1390.5615096039714,"predicted_n":11,"predicted_ms":44.713,"predicted_per_token_ms":4.064818181818182,"predicted_per_second":246.01346364591953}}'
- stopcheck:
    cells: [twice-in-one-word whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798613087,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-2ZCUN4wiZRtyVYrZT2KEGA7e4wpWM6HC","timings":{"prompt_n":1,"prompt_ms":0.969,"prompt_per_token_ms":0.969,"prompt_per_second":1031.9917440660474,"predicted_n":6,"predicted_ms":2.293,"predicted_per_token_ms":0.3821666666666667,"predicted_per_second":2616.659398168338}}'
- stopcheck:
    cells: [first-character-repeated stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613087,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798613088,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613088,"id":"chatcmpl-xF9HmuMwBFNESNeckZAcQ4qEn3FAlpyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":321,"prompt_ms":239.3,"prompt_per_token_ms":0.7454828660436137,"prompt_per_second":1341.4124529878814,"predicted_n":17,"predicted_ms":292.296,"predicted_per_token_ms":17.193882352941177,"predicted_per_second":58.160221145687935}}

        data: [DONE]

- stopcheck:
    cells: [first-character-repeated stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":4.473,"prompt_per_token_ms":4.473,"prompt_per_second":223.56360384529398,"predicted_n":10,"predicted_ms":32.811,"predicted_per_token_ms":3.2811,"predicted_per_second":304.7758373716132}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613088,"id":"chatcmpl-LgjdBcMk8dsBduawjeLOrCQxEs0Tjqwz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":1,"prompt_ms":4.473,"prompt_per_token_ms":4.473,"prompt_per_second":223.56360384529398,"predicted_n":10,"predicted_ms":32.867,"predicted_per_token_ms":3.2866999999999997,"predicted_per_second":304.2565491222199}}

        data: [DONE]

- stopcheck:
    cells: [tokens-at-limit stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-gQGfWIMuYx5uUZqUFm3Jk9CQUkt5L4Hg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":5.376,"prompt_per_token_ms":5.376,"prompt_per_second":186.01190476190476,"predicted_n":9,"predicted_ms":13.427,"predicted_per_token_ms":1.4918888888888888,"predicted_per_second":670.2912042898637}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we END this walk at the river"}}],"created":1798613088,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"id":"chatcmpl-dR6cRbUNdOAno7D3YSbwEGQ1UIXvhGs7","timings":{"prompt_n":321,"prompt_ms":210.355,"prompt_per_token_ms":0.6553115264797508,"prompt_per_second":1525.9917758075635,"predicted_n":16,"predicted_ms":64.821,"predicted_per_token_ms":4.0513125,"predicted_per_second":246.83358788047084}}'
- stopcheck:
    cells: [space-unstreamed whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past the old mill and then we "}}],"created":1798613088,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-mVgspm7gWyFqgLLl6A4Qmrb9Vmeux7cp","timings":{"prompt_n":1,"prompt_ms":1.574,"prompt_per_token_ms":1.574,"prompt_per_second":635.3240152477763,"predicted_n":10,"predicted_ms":13.446,"predicted_per_token_ms":1.3446,"predicted_per_second":743.7156031533541}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more"}}],"created":1798613084,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"id":"chatcmpl-kuNLly1xp4bMxwR33rJWEwSlCoT3nuD4","timings":{"prompt_n":321,"prompt_ms":279.721,"prompt_per_token_ms":0.871404984423676,"prompt_per_second":1147.5720450019842,"predicted_n":27,"predicted_ms":321.549,"predicted_per_token_ms":11.90922222222222,"predicted_per_second":83.9685397870931}}'
- stopcheck:
    cells: [not-rewritten whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798613084,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"id":"chatcmpl-48wGCvMhlgN56R834PT6OFhJ9FsfqdJT","timings":{"prompt_n":1,"prompt_ms":3.662,"prompt_per_token_ms":3.662,"prompt_per_second":273.07482250136536,"predicted_n":24,"predicted_ms":48.022,"predicted_per_token_ms":2.0009166666666665,"predicted_per_second":499.7709383199367}}'
- stopcheck:
    cells: [not-rewritten stream, not-rewritten stream 0 many-stops, not-rewritten stream 0 list-order, not-rewritten stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613084,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day\"\"\""}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613085,"id":"chatcmpl-VqFH4IKPGDxQF0ul8dw4RlRQs2TnHbpv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":1,"prompt_ms":0.695,"prompt_per_token_ms":0.695,"prompt_per_second":1438.8489208633096,"predicted_n":27,"predicted_ms":256.528,"predicted_per_token_ms":9.501037037037039,"predicted_per_second":105.25166843385516}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.374,"prompt_per_token_ms":1.374,"prompt_per_second":727.8020378457059,"predicted_n":24,"predicted_ms":62.624,"predicted_per_token_ms":2.6093333333333333,"predicted_per_second":383.23965252938166}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613085,"id":"chatcmpl-ROyLRsoEzUfoYgVcpx22iuUg4C82Q2Aw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":1,"prompt_ms":1.374,"prompt_per_token_ms":1.374,"prompt_per_second":727.8020378457059,"predicted_n":24,"predicted_ms":62.739,"predicted_per_token_ms":2.614125,"predicted_per_second":382.53717783197055}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":205.751,"prompt_per_token_ms":0.640968847352025,"prompt_per_second":1560.138225330618,"predicted_n":24,"predicted_ms":73.581,"predicted_per_token_ms":3.065875,"predicted_per_second":326.17115831532595}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-hxKfnis4nXE948xQIAsqdDjkInHJRxfO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":321,"prompt_ms":205.751,"prompt_per_token_ms":0.640968847352025,"prompt_per_second":1560.138225330618,"predicted_n":24,"predicted_ms":73.585,"predicted_per_token_ms":3.0660416666666666,"predicted_per_second":326.15342800842564}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["We open the file 345", "\r\nHuman", "café", "\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":167.593,"prompt_per_token_ms":0.5220965732087227,"prompt_per_second":1915.3544599118104,"predicted_n":24,"predicted_ms":278.952,"predicted_per_token_ms":11.623,"predicted_per_second":86.03630732168975}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613098,"id":"chatcmpl-RaVvogYi5YKMj9P9u760uF9D1btnaLRk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":321,"prompt_ms":167.593,"prompt_per_token_ms":0.5220965732087227,"prompt_per_second":1915.3544599118104,"predicted_n":24,"predicted_ms":278.958,"predicted_per_token_ms":11.62325,"predicted_per_second":86.03445679994837}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613098,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613098,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613098,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613098,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.994,"prompt_per_token_ms":0.994,"prompt_per_second":1006.0362173038229,"predicted_n":24,"predicted_ms":269.306,"predicted_per_token_ms":11.221083333333333,"predicted_per_second":89.11795503999168}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-g9GZS3LKoz72ePdtRvDwaDxtg6Nnb9f3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":1,"prompt_ms":0.994,"prompt_per_token_ms":0.994,"prompt_per_second":1006.0362173038229,"predicted_n":24,"predicted_ms":269.314,"predicted_per_token_ms":11.221416666666668,"predicted_per_second":89.11530778199425}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pdslt65wlwlcccccccccccccccccccclh7gwq7xdpuoyysd6jg7yvt7pwumccccccccccccccccccccglyawoydwa5trrrqhwca22wyrm5irrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4xgbzfgwwmq46xbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33apdwb3iwoapkfg33333333333333333333zp72tg7e26x2aayifozd73e76jxrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day\""}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\""}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-0X26LWiKkPIHU1HvODxNyYlpLqbuw2lz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":29,"prompt_tokens":338,"total_tokens":367},"timings":{"prompt_n":306,"prompt_ms":200.895,"prompt_per_token_ms":0.6565196078431373,"prompt_per_second":1523.1837527066377,"predicted_n":29,"predicted_ms":74.309,"predicted_per_token_ms":2.5623793103448276,"predicted_per_second":390.26228316892974}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pdslt65wlwlcccccccccccccccccccclh7gwq7xdpuoyysd6jg7yvt7pwumccccccccccccccccccccglyawoydwa5trrrqhwca22wyrm5irrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4xgbzfgwwmq46xbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33apdwb3iwoapkfg33333333333333333333zp72tg7e26x2aayifozd73e76jxrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.569,"prompt_per_token_ms":1.569,"prompt_per_second":637.3486297004462,"predicted_n":25,"predicted_ms":82.814,"predicted_per_token_ms":3.3125599999999995,"predicted_per_second":301.8813244137465}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-DHq3AYa67SoqICx8vgxYwgTSJAaJBXV1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":25,"prompt_tokens":338,"total_tokens":363},"timings":{"prompt_n":1,"prompt_ms":1.569,"prompt_per_token_ms":1.569,"prompt_per_second":637.3486297004462,"predicted_n":25,"predicted_ms":86.377,"predicted_per_token_ms":3.4550799999999997,"predicted_per_second":289.42889889669704}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv55kew7zzm7pdolt65wwlcccccccccccccccccccccclh7gwq7rdpuoyysnjgsyvt7pumccccccccccccccccccccccglyawoyewa5trrrtwcl22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mbtb6kuu4vbz3gwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a7orfh33awwb5iwoavfg3333333333333333333333zp72tg7y26x2aayuozk73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafKJ,"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20KJ"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day\"\"\""}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-bbOrH2syCeqaSr8nCOGiwDz56BZ6PuIP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":314,"prompt_ms":229.259,"prompt_per_token_ms":0.730124203821656,"prompt_per_second":1369.6299818109649,"predicted_n":27,"predicted_ms":93.081,"predicted_per_token_ms":3.4474444444444448,"predicted_per_second":290.0699390853128}}

        data: [DONE]

- stopcheck:
    cells: [not-rewritten stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20KJ &amp; <{{x}}> of the day\"", "cafeQG", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv55kew7zzm7pdolt65wwlcccccccccccccccccccccclh7gwq7rdpuoyysnjgsyvt7pumccccccccccccccccccccccglyawoyewa5trrrtwcl22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mbtb6kuu4vbz3gwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a7orfh33awwb5iwoavfg3333333333333333333333zp72tg7y26x2aayuozk73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafKJ,"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20KJ"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &amp;"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" <{{x}}>"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.908,"prompt_per_token_ms":0.908,"prompt_per_second":1101.3215859030836,"predicted_n":24,"predicted_ms":47.41,"predicted_per_token_ms":1.9754166666666666,"predicted_per_second":506.2223159670956}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-LdnGKF7LdNsxfJwrlcxPzlU1HD5ir7iU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":1,"prompt_ms":0.908,"prompt_per_token_ms":0.908,"prompt_per_second":1101.3215859030836,"predicted_n":24,"predicted_ms":47.479,"predicted_per_token_ms":1.9782916666666666,"predicted_per_second":505.48663619705553}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-wgA8n8hrURD7oIAvBUrMPPdioxUKbK0O","timings":{"prompt_n":321,"prompt_ms":206.393,"prompt_per_token_ms":0.642968847352025,"prompt_per_second":1555.2853052186847,"predicted_n":18,"predicted_ms":231.153,"predicted_per_token_ms":12.841833333333334,"predicted_per_second":77.87050135624457}}'
- stopcheck:
    cells: [space-and-repeats whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We walk past mill 11012 and mill 3445 and then we "}}],"created":1798613089,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-rFS9VQmwJI1H3fekE4zx6JYdBF8UZq42","timings":{"prompt_n":1,"prompt_ms":1.055,"prompt_per_token_ms":1.055,"prompt_per_second":947.8672985781991,"predicted_n":12,"predicted_ms":15.502,"predicted_per_token_ms":1.2918333333333334,"predicted_per_second":774.0936653335054}}'
- stopcheck:
    cells: [natural-end whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798613090,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-youlijjNiPlZ94TQyxRuO3rnl3QgeRlU","timings":{"prompt_n":1,"prompt_ms":0.651,"prompt_per_token_ms":0.651,"prompt_per_second":1536.0983102918585,"predicted_n":18,"predicted_ms":201.329,"predicted_per_token_ms":11.184944444444445,"predicted_per_second":89.4058978090588}}'
- stopcheck:
    cells: [empty-stream stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613090,"id":"chatcmpl-ogNTJtnGsfPEPpwQ7qH6aW11YWKMiyqv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613090,"id":"chatcmpl-ogNTJtnGsfPEPpwQ7qH6aW11YWKMiyqv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613090,"id":"chatcmpl-ogNTJtnGsfPEPpwQ7qH6aW11YWKMiyqv","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.69,"prompt_per_token_ms":1.69,"prompt_per_second":591.7159763313609,"predicted_n":2,"predicted_ms":1.171,"predicted_per_token_ms":0.5855,"predicted_per_second":1707.9419299743809}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798613099,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-y0MWYmYgzU7JPKCKOiXkIAnYFiJOM0aL","timings":{"prompt_n":321,"prompt_ms":176.472,"prompt_per_token_ms":0.5497570093457944,"prompt_per_second":1818.985448116415,"predicted_n":2,"predicted_ms":2.46,"predicted_per_token_ms":1.23,"predicted_per_second":813.0081300813008}}'
- stopcheck:
    cells: [empty-stream stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["ne", "Count: o"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-DGXgq4TrQRJ4frlrx6vLxsLZRcPatuBV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613099,"id":"chatcmpl-DGXgq4TrQRJ4frlrx6vLxsLZRcPatuBV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-DGXgq4TrQRJ4frlrx6vLxsLZRcPatuBV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":321,"prompt_ms":217.698,"prompt_per_token_ms":0.6781869158878505,"prompt_per_second":1474.5197475401703,"predicted_n":2,"predicted_ms":177.384,"predicted_per_token_ms":88.692,"predicted_per_second":11.274974067559645}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-dSt1Iss3YReJHilZucQuUAXpPpw6OFdj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613099,"id":"chatcmpl-dSt1Iss3YReJHilZucQuUAXpPpw6OFdj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613099,"id":"chatcmpl-dSt1Iss3YReJHilZucQuUAXpPpw6OFdj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.62,"prompt_per_token_ms":1.62,"prompt_per_second":617.283950617284,"predicted_n":2,"predicted_ms":1.453,"predicted_per_token_ms":0.7265,"predicted_per_second":1376.4624913971093}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 at-limit]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613099,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-PmT13CEGiEWEpAuqGNkED9UalGDOOoPZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":1,"prompt_ms":1.586,"prompt_per_token_ms":1.586,"prompt_per_second":630.5170239596468,"predicted_n":27,"predicted_ms":142.855,"predicted_per_token_ms":5.290925925925926,"predicted_per_second":189.00283504252565}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 at-limit]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-YzAM7KSMUzacJjxgj8dQSyXKSBHSvrRI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613100,"id":"chatcmpl-YzAM7KSMUzacJjxgj8dQSyXKSBHSvrRI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-YzAM7KSMUzacJjxgj8dQSyXKSBHSvrRI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.626,"prompt_per_token_ms":1.626,"prompt_per_second":615.0061500615006,"predicted_n":2,"predicted_ms":1.521,"predicted_per_token_ms":0.7605,"predicted_per_second":1314.9243918474688}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 split-match]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count: one"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-VbXwf5RN6JGzKYGQT5EEWGAiqboQPyCo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":321,"prompt_ms":106.15,"prompt_per_token_ms":0.33068535825545176,"prompt_per_second":3024.0226095148373,"predicted_n":8,"predicted_ms":15.554,"predicted_per_token_ms":1.94425,"predicted_per_second":514.3371480005143}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 split-match]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-mEYSfH3Wxqa9V5b82ZdEclWKunjyEJ8Q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.56,"prompt_per_token_ms":1.56,"prompt_per_second":641.025641025641,"predicted_n":1,"predicted_ms":0.0,"predicted_per_token_ms":0.0,"predicted_per_second":null}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-mEYSfH3Wxqa9V5b82ZdEclWKunjyEJ8Q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"timings":{"prompt_n":1,"prompt_ms":1.56,"prompt_per_token_ms":1.56,"prompt_per_second":641.025641025641,"predicted_n":1,"predicted_ms":0.039,"predicted_per_token_ms":0.039,"predicted_per_second":25641.02564102564}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" o"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ne"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-bDIKAbmSMJN2gnwW75IX5I4vygBp3cqw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":321,"prompt_ms":164.352,"prompt_per_token_ms":0.512,"prompt_per_second":1953.125,"predicted_n":10,"predicted_ms":14.818,"predicted_per_token_ms":1.4818,"predicted_per_second":674.854906195168}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-Isx54bKoi5ebQEeGibev9treI0X2CiHI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798613100,"id":"chatcmpl-Isx54bKoi5ebQEeGibev9treI0X2CiHI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-Isx54bKoi5ebQEeGibev9treI0X2CiHI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":0.566,"prompt_per_token_ms":0.566,"prompt_per_second":1766.78445229682,"predicted_n":2,"predicted_ms":0.453,"predicted_per_token_ms":0.2265,"predicted_per_second":4415.0110375275935}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 16, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ne"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-xhtyuyAe357TwTCzWFwzH2MVa1E6Y1g8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":321,"prompt_ms":154.074,"prompt_per_token_ms":0.479981308411215,"prompt_per_second":2083.41446318003,"predicted_n":16,"predicted_ms":223.417,"predicted_per_token_ms":13.9635625,"predicted_per_second":71.61496215596844}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Count: o", "ne"], "max_tokens": 16, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-QjF8mJM24pAwuCOLzyFxbV8j3Rpiy6Pk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":0.897,"prompt_per_token_ms":0.897,"prompt_per_second":1114.8272017837235,"predicted_n":8,"predicted_ms":13.52,"predicted_per_token_ms":1.69,"predicted_per_second":591.7159763313609}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DMQKPB"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMKJ"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"APwM"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"APhrJJ"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AfMQr"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AfivJ"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Asix"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AsJvJK"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJighP"}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-qCDTrmZgl7ObOOpD1p6vg5U4thW6IV7p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":321,"prompt_ms":179.765,"prompt_per_token_ms":0.5600155763239875,"prompt_per_second":1785.6646176953245,"predicted_n":9,"predicted_ms":28.372,"predicted_per_token_ms":3.1524444444444444,"predicted_per_second":317.2141548005075}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["DMQKPBAM", "KJ"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613100,"id":"chatcmpl-XLZLOUeJDieEHbxeWBruialLK0EaTzBN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"DMQKPB"}}],"created":1798613100,"id":"chatcmpl-XLZLOUeJDieEHbxeWBruialLK0EaTzBN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613100,"id":"chatcmpl-XLZLOUeJDieEHbxeWBruialLK0EaTzBN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":0.816,"prompt_per_token_ms":0.816,"prompt_per_second":1225.4901960784314,"predicted_n":2,"predicted_ms":0.589,"predicted_per_token_ms":0.2945,"predicted_per_second":3395.585738539898}}

        data: [DONE]

...
