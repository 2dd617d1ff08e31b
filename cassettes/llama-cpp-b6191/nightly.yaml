# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-31T04:58:41Z', release: 4}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-30T06:44:38Z', release: 4}
  exchanges: 127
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
      recording: 1
      way: scripted
      stops:
      - [END]
    not-rewritten whole:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      known: [fail, '', prefix-leaked]
    not-rewritten stream 0 many-stops:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"', café]
      varies: {cell: not-rewritten stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"","café"]}'}
    not-rewritten stream 0 list-order:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - We open the file 345
        - "\r\nHuman"
        - café
        - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
      varies: {cell: not-rewritten stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["We open the file 345","\r\nHuman","café","\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""]}'}
    not-rewritten stream 0 several-stops:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"']
      varies: {cell: not-rewritten stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""]}'}
    not-rewritten stream 0 inside-token:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      varies: {cell: not-rewritten stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166c3a92c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a22"},{"bytes":"22"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230c3a926616d70"},{"bytes":"3b3c7b7b787d7d"},{"bytes":"3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20616e64"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"206e69676874"},{"bytes":"2074686174"},{"bytes":"20636f6d6573"},{"bytes":"206166746572"},{"bytes":"20697422"},{"bytes":"2222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"","café","\r\nHuman","We open the file 345"]}'}
    not-rewritten stream 0 non-ascii:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20QK&amp;<{{x}}> of the day and of the night that comes after it"'
        - cafeVJ
        - "\r\nHuman"
        - We open the file 345
      varies: {cell: not-rewritten stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166514b2c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a2222"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230514b26616d70"},{"bytes":"3b3c7b7b787d7d"},{"bytes":"3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20616e64"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"206e69676874"},{"bytes":"2074686174"},{"bytes":"20636f6d6573"},{"bytes":"206166746572"},{"bytes":"206974222222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20QK&amp;<{{x}}> of the day and of the night that comes after it\"","cafeVJ","\r\nHuman","We open the file 345"]}'}
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 1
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
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      known: [fail, '', prefix-leaked]
    empty-stream stream 0 streamed:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      varies: {cell: empty-stream stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir",")"],"modes":["stream"]}'}
    empty-stream stream 0 list-order:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - [), hir, 'Count: one two three four five six seven eight nine ten eleven twelve thi']
      varies: {cell: empty-stream stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":[")","hir","Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 several-stops:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi']
      varies: {cell: empty-stream stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 inside-token:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      varies: {cell: empty-stream stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a"},{"bytes":"206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"20746869"},{"bytes":"72746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir",")"],"modes":["stream"]}'}
    empty-stream stream 0 stop-text:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - [J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ, QZ3, B]
      varies: {cell: empty-stream stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"4a3236313544"},{"bytes":"4132314b"},{"bytes":"41353832"},{"bytes":"413551334b4b"},{"bytes":"414d323633"},{"bytes":"414d5a374b"},{"bytes":"41345a39"},{"bytes":"41344b374b31"},{"bytes":"414b5a505135"},{"bytes":"41315a314b"},{"bytes":"41354b31"},{"bytes":"414b304b374b31"},{"bytes":"4135384b30374b"},{"bytes":"4135515a33354b4b"},{"bytes":"31"},{"bytes":"414d323633354b4b"},{"bytes":"31"},{"bytes":"414d5a4d354b4b31"},{"bytes":"41345a39354b4b31"},{"bytes":"41344b374b31354b"},{"bytes":"4b31"},{"bytes":"414b5a5051354b4b"},{"bytes":"31"},{"bytes":"41315a314b354b4b"},{"bytes":"31"},{"bytes":"4135384b313579"}],"stop":["J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ","QZ3","B"],"modes":["stream"]}'}
    earliest-of-three stream:
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: scripted
      stops:
      - ['112', 'null']
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: scripted
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
    empty-reply whole:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-oDGZplE27Sf8BYokbSeVftvmGW61bfp3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":321,"prompt_ms":95.662,"prompt_per_token_ms":0.29801246105919005,"prompt_per_second":3355.5643829315713,"predicted_n":16,"predicted_ms":25.112,"predicted_per_token_ms":1.5695,"predicted_per_second":637.1455877668047}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.918,"prompt_per_token_ms":1.918,"prompt_per_second":521.376433785193,"predicted_n":12,"predicted_ms":10.251,"predicted_per_token_ms":0.85425,"predicted_per_second":1170.617500731636}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-EvTPpvYEOCRLClvivdP0ZaVY0qhJ96fO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.918,"prompt_per_token_ms":1.918,"prompt_per_second":521.376433785193,"predicted_n":12,"predicted_ms":10.256,"predicted_per_token_ms":0.8546666666666667,"predicted_per_second":1170.0468018720749}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}],"created":1798693130,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"id":"chatcmpl-I78wdpFdh8kwDtDAlUdUucBOnpLfMPiI","timings":{"prompt_n":321,"prompt_ms":102.914,"prompt_per_token_ms":0.3206043613707165,"prompt_per_second":3119.1091591037175,"predicted_n":16,"predicted_ms":18.986,"predicted_per_token_ms":1.186625,"predicted_per_second":842.7262193194986}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and EN"}}],"created":1798693130,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-T4UyOPojQBdV7MweufvuMpMrB3ANWbjo","timings":{"prompt_n":1,"prompt_ms":0.883,"prompt_per_token_ms":0.883,"prompt_per_second":1132.5028312570782,"predicted_n":12,"predicted_ms":13.33,"predicted_per_token_ms":1.1108333333333333,"predicted_per_second":900.2250562640659}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":107.12,"prompt_per_token_ms":0.3337071651090343,"prompt_per_second":2996.6392830470495,"predicted_n":12,"predicted_ms":117.786,"predicted_per_token_ms":9.8155,"predicted_per_second":101.8796800978045}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-e45piepOTvJWRHBbVDMyFsTR90gFIN7C","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":321,"prompt_ms":107.12,"prompt_per_token_ms":0.3337071651090343,"prompt_per_second":2996.6392830470495,"predicted_n":12,"predicted_ms":117.805,"predicted_per_token_ms":9.817083333333334,"predicted_per_second":101.86324858876958}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.499,"prompt_per_token_ms":1.499,"prompt_per_second":667.11140760507,"predicted_n":12,"predicted_ms":12.379,"predicted_per_token_ms":1.0315833333333333,"predicted_per_second":969.3836335729865}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-TpkMQQibgGLiJLUmxLO08KRBrY8lxFeD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.499,"prompt_per_token_ms":1.499,"prompt_per_second":667.11140760507,"predicted_n":12,"predicted_ms":12.393,"predicted_per_token_ms":1.03275,"predicted_per_second":968.2885499878963}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.388,"prompt_per_token_ms":1.388,"prompt_per_second":720.4610951008646,"predicted_n":12,"predicted_ms":140.196,"predicted_per_token_ms":11.683,"predicted_per_second":85.59445347941454}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-aXcws00L5upcEqAoQCYhVlHLbvb0Xk7q","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.388,"prompt_per_token_ms":1.388,"prompt_per_second":720.4610951008646,"predicted_n":12,"predicted_ms":140.217,"predicted_per_token_ms":11.684750000000001,"predicted_per_second":85.58163418130468}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDING"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-EkMLKptTMEUFH6SnbjXdjRzDMb2OtFxb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":311,"prompt_ms":120.061,"prompt_per_token_ms":0.38604823151125406,"prompt_per_second":2590.349905464722,"predicted_n":15,"predicted_ms":21.458,"predicted_per_token_ms":1.4305333333333332,"predicted_per_second":699.039985087147}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.893,"prompt_per_token_ms":1.893,"prompt_per_second":528.2620179609086,"predicted_n":11,"predicted_ms":11.222,"predicted_per_token_ms":1.020181818181818,"predicted_per_second":980.2174300481198}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-fZEBQerXcWBtlcGeuONb3fTkJ5GlSkfw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.893,"prompt_per_token_ms":1.893,"prompt_per_second":528.2620179609086,"predicted_n":11,"predicted_ms":11.228,"predicted_per_token_ms":1.0207272727272727,"predicted_per_second":979.6936230851443}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-okKMtQIQJAe08KbW58X21ZJDRilt9OZl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":311,"prompt_ms":93.343,"prompt_per_token_ms":0.3001382636655949,"prompt_per_second":3331.7977780872693,"predicted_n":17,"predicted_ms":16.147,"predicted_per_token_ms":0.9498235294117646,"predicted_per_second":1052.8271505542825}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":78.02,"prompt_per_token_ms":78.02,"prompt_per_second":12.81722635221738,"predicted_n":13,"predicted_ms":13.658,"predicted_per_token_ms":1.0506153846153845,"predicted_per_second":951.8231073363597}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-cFhI1WFYoKazhyYeTR0GHgWkdp3OdZyD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":1,"prompt_ms":78.02,"prompt_per_token_ms":78.02,"prompt_per_second":12.81722635221738,"predicted_n":13,"predicted_ms":13.741,"predicted_per_token_ms":1.057,"predicted_per_second":946.073793755913}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":311,"prompt_ms":77.946,"prompt_per_token_ms":0.25063022508038585,"prompt_per_second":3989.9417545480205,"predicted_n":12,"predicted_ms":12.883,"predicted_per_token_ms":1.0735833333333333,"predicted_per_second":931.4600636497712}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-et47eddwEdIx62WB3OeOqDM1DAk0eA7t","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":311,"prompt_ms":77.946,"prompt_per_token_ms":0.25063022508038585,"prompt_per_second":3989.9417545480205,"predicted_n":12,"predicted_ms":12.924,"predicted_per_token_ms":1.077,"predicted_per_second":928.5051067780873}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-N5UhiB2fwcCC2um0PVP53ZmeIvAnZXjz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":338,"total_tokens":359},"timings":{"prompt_n":311,"prompt_ms":77.773,"prompt_per_token_ms":0.2500739549839228,"prompt_per_second":3998.817070191455,"predicted_n":21,"predicted_ms":103.54,"predicted_per_token_ms":4.930476190476191,"predicted_per_second":202.82016611937414}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.39,"prompt_per_token_ms":1.39,"prompt_per_second":719.4244604316548,"predicted_n":17,"predicted_ms":15.446,"predicted_per_token_ms":0.9085882352941176,"predicted_per_second":1100.6085717985238}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-b1HXtil1YildrzEVVbHSXuWj3DaHrpXV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":1.39,"prompt_per_token_ms":1.39,"prompt_per_second":719.4244604316548,"predicted_n":17,"predicted_ms":15.463,"predicted_per_token_ms":0.9095882352941176,"predicted_per_second":1099.398564314816}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSLQSP"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UgUiZ"}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-sXH3qBB5ChymjFdwAUPXILcjyZbrcidC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":320,"prompt_ms":83.617,"prompt_per_token_ms":0.261303125,"prompt_per_second":3826.972983962591,"predicted_n":16,"predicted_ms":17.448,"predicted_per_token_ms":1.0905,"predicted_per_second":917.0105456212747}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.064,"prompt_per_token_ms":1.064,"prompt_per_second":939.8496240601503,"predicted_n":12,"predicted_ms":10.671,"predicted_per_token_ms":0.88925,"predicted_per_second":1124.543154343548}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-XhRVWw9faeYbj0e6Bl1M4JG21xDz312A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.064,"prompt_per_token_ms":1.064,"prompt_per_second":939.8496240601503,"predicted_n":12,"predicted_ms":10.684,"predicted_per_token_ms":0.8903333333333333,"predicted_per_second":1123.1748408835642}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-DNP8MugvPrdmQ7GMt7lszlBIRRT6Pn8r","timings":{"prompt_n":321,"prompt_ms":104.864,"prompt_per_token_ms":0.3266791277258567,"prompt_per_second":3061.107720476045,"predicted_n":15,"predicted_ms":119.047,"predicted_per_token_ms":7.936466666666666,"predicted_per_second":126.00065520340705}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-RrYaiiO5gkcdFsgwOxVdK5VAHJePkAVH","timings":{"prompt_n":1,"prompt_ms":1.483,"prompt_per_token_ms":1.483,"prompt_per_second":674.308833445718,"predicted_n":11,"predicted_ms":11.474,"predicted_per_token_ms":1.043090909090909,"predicted_per_second":958.6892103887049}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-qRNXpDoLdsqbhNvgoVmcBkTj525mGQ36","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":144.108,"prompt_per_token_ms":0.44893457943925236,"prompt_per_second":2227.4960446331916,"predicted_n":19,"predicted_ms":305.481,"predicted_per_token_ms":16.077947368421054,"predicted_per_second":62.196994248414796}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.628,"prompt_per_token_ms":2.628,"prompt_per_second":380.517503805175,"predicted_n":15,"predicted_ms":146.5,"predicted_per_token_ms":9.766666666666667,"predicted_per_second":102.38907849829351}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-Wk2XOhxczPqZqjXNVj2vDzjk72JctCek","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":2.628,"prompt_per_token_ms":2.628,"prompt_per_second":380.517503805175,"predicted_n":15,"predicted_ms":146.552,"predicted_per_token_ms":9.770133333333332,"predicted_per_second":102.35274851247338}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}],"created":1798693127,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"id":"chatcmpl-T57y3ku8kTgsMqlyFQSis482GCeHeCXE","timings":{"prompt_n":321,"prompt_ms":127.915,"prompt_per_token_ms":0.39848909657320875,"prompt_per_second":2509.478950865809,"predicted_n":19,"predicted_ms":31.053,"predicted_per_token_ms":1.6343684210526317,"predicted_per_second":611.8571474575725}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,"}}],"created":1798693127,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-9YiC1ThOQTwC8Vi5yMQBUUQgtIpb0KUs","timings":{"prompt_n":1,"prompt_ms":2.006,"prompt_per_token_ms":2.006,"prompt_per_second":498.50448654037893,"predicted_n":15,"predicted_ms":20.735,"predicted_per_token_ms":1.3823333333333332,"predicted_per_second":723.4145165179649}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":135.545,"prompt_per_token_ms":0.4222585669781931,"prompt_per_second":2368.217197240769,"predicted_n":15,"predicted_ms":154.857,"predicted_per_token_ms":10.3238,"predicted_per_second":96.86355799221217}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-X5A0w40u68qmdE7jLtHPdwGMHXu7wasJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":321,"prompt_ms":135.545,"prompt_per_token_ms":0.4222585669781931,"prompt_per_second":2368.217197240769,"predicted_n":15,"predicted_ms":154.893,"predicted_per_token_ms":10.3262,"predicted_per_second":96.8410451085588}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.311,"prompt_per_token_ms":1.311,"prompt_per_second":762.7765064836003,"predicted_n":15,"predicted_ms":20.712,"predicted_per_token_ms":1.3808,"predicted_per_second":724.2178447276941}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-Z2btyEFe8ejR8QKRpnkZlyURtMyR5mA3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":1.311,"prompt_per_token_ms":1.311,"prompt_per_second":762.7765064836003,"predicted_n":15,"predicted_ms":20.745,"predicted_per_token_ms":1.383,"predicted_per_second":723.0657989877078}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.337,"prompt_per_token_ms":2.337,"prompt_per_second":427.89901583226356,"predicted_n":15,"predicted_ms":105.522,"predicted_per_token_ms":7.034800000000001,"predicted_per_second":142.1504520384375}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-vyvnJV9PZlbKLMIj35WsgpN6SmcGnYwZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":2.337,"prompt_per_token_ms":2.337,"prompt_per_second":427.89901583226356,"predicted_n":15,"predicted_ms":105.539,"predicted_per_token_ms":7.035933333333333,"predicted_per_second":142.12755474279652}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-23mZ10uH4w2Mb08V3da9BAsZMGM86rMP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":308,"prompt_ms":90.333,"prompt_per_token_ms":0.293288961038961,"prompt_per_second":3409.606677515415,"predicted_n":18,"predicted_ms":15.548,"predicted_per_token_ms":0.8637777777777778,"predicted_per_second":1157.7051710830974}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-CfrEs3HiR2uRM2s0643RSTJWjtUhIcLC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":77.215,"prompt_per_token_ms":77.215,"prompt_per_second":12.95085151848734,"predicted_n":14,"predicted_ms":16.174,"predicted_per_token_ms":1.1552857142857142,"predicted_per_second":865.5867441572896}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-ji3i8756mPu2vVIZsQ9ZiW8rzvqWwvyo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":307,"prompt_ms":77.324,"prompt_per_token_ms":0.2518697068403909,"prompt_per_second":3970.30676116083,"predicted_n":23,"predicted_ms":21.047,"predicted_per_token_ms":0.9150869565217391,"predicted_per_second":1092.7923219461206}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.573,"prompt_per_token_ms":2.573,"prompt_per_second":388.651379712398,"predicted_n":19,"predicted_ms":27.585,"predicted_per_token_ms":1.451842105263158,"predicted_per_second":688.7801341308682}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-bLpumqIoSTY7Ku4rxbgwDARb7eicrDYr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":1,"prompt_ms":2.573,"prompt_per_token_ms":2.573,"prompt_per_second":388.651379712398,"predicted_n":19,"predicted_ms":27.761,"predicted_per_token_ms":1.4611052631578947,"predicted_per_second":684.4133856849537}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Z413F"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy14"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cm231"}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-eX3gRkAJWoXA4IFnfSMwQs1KrGOXaT8J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":94.8,"prompt_per_token_ms":0.2953271028037383,"prompt_per_second":3386.0759493670885,"predicted_n":19,"predicted_ms":29.688,"predicted_per_token_ms":1.5625263157894735,"predicted_per_second":639.9892212341687}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.056,"prompt_per_token_ms":1.056,"prompt_per_second":946.9696969696969,"predicted_n":15,"predicted_ms":7.122,"predicted_per_token_ms":0.4748,"predicted_per_second":2106.149957877001}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-j7Z6kZEFcsZXLXPHikXHjJB24z9aZjNh","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":1.056,"prompt_per_token_ms":1.056,"prompt_per_second":946.9696969696969,"predicted_n":15,"predicted_ms":7.134,"predicted_per_token_ms":0.4756,"predicted_per_second":2102.6072329688814}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-5W82f4h2ddGOPbcYnOum5xZ7oXxYN74R","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":105.335,"prompt_per_token_ms":0.32814641744548284,"prompt_per_second":3047.4201357573456,"predicted_n":14,"predicted_ms":13.48,"predicted_per_token_ms":0.9628571428571429,"predicted_per_second":1038.5756676557864}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.311,"prompt_per_token_ms":1.311,"prompt_per_second":762.7765064836003,"predicted_n":11,"predicted_ms":10.556,"predicted_per_token_ms":0.9596363636363635,"predicted_per_second":1042.0613868889732}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-X2kc8xqdEwqrXok2hC3NP6d9EL3i8UHP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.311,"prompt_per_token_ms":1.311,"prompt_per_second":762.7765064836003,"predicted_n":11,"predicted_ms":10.568,"predicted_per_token_ms":0.9607272727272727,"predicted_per_second":1040.878122634368}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-0zOsZbaSFExhSnPzAFT94CZLd1j67SeA","timings":{"prompt_n":321,"prompt_ms":113.233,"prompt_per_token_ms":0.3527507788161994,"prompt_per_second":2834.862628385718,"predicted_n":13,"predicted_ms":12.241,"predicted_per_token_ms":0.9416153846153846,"predicted_per_second":1062.0047381749857}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-F3oUVMhEGUKytceaGyxXrNiMaGPpqOhv","timings":{"prompt_n":1,"prompt_ms":1.13,"prompt_per_token_ms":1.13,"prompt_per_second":884.9557522123895,"predicted_n":9,"predicted_ms":7.357,"predicted_per_token_ms":0.8174444444444444,"predicted_per_second":1223.3247247519369}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693123,\"id\":\"chatcmpl-SvamqnxjssUt25bAJSquu0nx5ROk4TWA\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"timings\":{\"prompt_n\":321,\"prompt_ms\":105.754,\"prompt_per_token_ms\":0.32945171339563867,\"prompt_per_second\":3035.34618075912,\"predicted_n\":8,\"predicted_ms\":11.917,\"predicted_per_token_ms\":1.489625,\"predicted_per_second\":671.3098934295544}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":4.578,\"prompt_per_token_ms\":4.578,\"prompt_per_second\":218.435998252512,\"predicted_n\":4,\"predicted_ms\":5.065,\"predicted_per_token_ms\":1.26625,\"predicted_per_second\":789.7334649555775}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693123,\"id\":\"chatcmpl-DuZJ7HY1HekioQQtF2ZiFguAFicLiG3D\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342},\"timings\":{\"prompt_n\":1,\"prompt_ms\":4.578,\"prompt_per_token_ms\":4.578,\"prompt_per_second\":218.435998252512,\"predicted_n\":4,\"predicted_ms\":5.12,\"predicted_per_token_ms\":1.28,\"predicted_per_second\":781.25}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798693124,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351},\"id\":\"chatcmpl-WfGDttogxgcGQHDCZ41U51ORfyqH2sIx\",\"timings\":{\"prompt_n\":321,\"prompt_ms\":113.182,\"prompt_per_token_ms\":0.3525919003115265,\"prompt_per_second\":2836.140022265024,\"predicted_n\":13,\"predicted_ms\":92.869,\"predicted_per_token_ms\":7.143769230769231,\"predicted_per_second\":139.98212535937716}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798693124,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350},\"id\":\"chatcmpl-UA9CH2CyubytyD8McCvRf8lsqrfV1wWk\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.816,\"prompt_per_token_ms\":1.816,\"prompt_per_second\":550.6607929515418,\"predicted_n\":12,\"predicted_ms\":16.076,\"predicted_per_token_ms\":1.3396666666666668,\"predicted_per_second\":746.4543418760886}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-iJi7MNbOHyH0QvBPi6b37IS0nZnU3lAn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":321,"prompt_ms":80.621,"prompt_per_token_ms":0.2511557632398754,"prompt_per_second":3981.5928852284146,"predicted_n":35,"predicted_ms":141.76,"predicted_per_token_ms":4.050285714285714,"predicted_per_second":246.8961625282167}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.139,"prompt_per_token_ms":2.139,"prompt_per_second":467.5081813931744,"predicted_n":32,"predicted_ms":154.297,"predicted_per_token_ms":4.82178125,"predicted_per_second":207.39223704932695}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-701MP4ZHm66hrU2X8iqnBpPfNxnqUMlY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":2.139,"prompt_per_token_ms":2.139,"prompt_per_second":467.5081813931744,"predicted_n":32,"predicted_ms":154.311,"predicted_per_token_ms":4.82221875,"predicted_per_second":207.37342120782057}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more"}}],"created":1798693127,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"id":"chatcmpl-Gp5inHqVLILMlD0AQDzIpzOlZ7e8TB1q","timings":{"prompt_n":321,"prompt_ms":79.255,"prompt_per_token_ms":0.24690031152647973,"prompt_per_second":4050.217651883162,"predicted_n":35,"predicted_ms":33.784,"predicted_per_token_ms":0.9652571428571428,"predicted_per_second":1035.9933696424343}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second ("}}],"created":1798693127,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"id":"chatcmpl-d8CgqFjnzcSOPLpr8pAB19s3jFT9Gyuc","timings":{"prompt_n":1,"prompt_ms":0.898,"prompt_per_token_ms":0.898,"prompt_per_second":1113.5857461024498,"predicted_n":32,"predicted_ms":31.786,"predicted_per_token_ms":0.9933125,"predicted_per_second":1006.7325237525954}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":")"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-cnfbmIZnHFd0AwGZbomoQJ8FjUVAIeyG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":338,"total_tokens":375},"timings":{"prompt_n":321,"prompt_ms":80.109,"prompt_per_token_ms":0.24956074766355138,"prompt_per_second":4007.0404074448566,"predicted_n":37,"predicted_ms":114.037,"predicted_per_token_ms":3.082081081081081,"predicted_per_second":324.45609758236355}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ("}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.546,"prompt_per_token_ms":1.546,"prompt_per_second":646.8305304010349,"predicted_n":33,"predicted_ms":31.621,"predicted_per_token_ms":0.9582121212121212,"predicted_per_second":1043.6102590050916}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693127,"id":"chatcmpl-on15dbz9nyIcePaywuT0OuK87S8epJTd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":338,"total_tokens":371},"timings":{"prompt_n":1,"prompt_ms":1.546,"prompt_per_token_ms":1.546,"prompt_per_second":646.8305304010349,"predicted_n":33,"predicted_ms":31.638,"predicted_per_token_ms":0.9587272727272728,"predicted_per_second":1043.0494974397875}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-AY81JvyONtT63osjQfKPUoNGAaJJJMmx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":320,"prompt_ms":99.821,"prompt_per_token_ms":0.31194062499999997,"prompt_per_second":3205.7382715059957,"predicted_n":9,"predicted_ms":9.97,"predicted_per_token_ms":1.1077777777777778,"predicted_per_second":902.7081243731193}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream]
    role: reply
    attempt: 0
    mode: stream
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.417,"prompt_per_token_ms":1.417,"prompt_per_second":705.7163020465773,"predicted_n":5,"predicted_ms":7.293,"predicted_per_token_ms":1.4586000000000001,"predicted_per_second":685.5889208830386}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-rcasuaNwnf23ng8GDmfhECIpZYlLArjn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.417,"prompt_per_token_ms":1.417,"prompt_per_second":705.7163020465773,"predicted_n":5,"predicted_ms":7.303,"predicted_per_token_ms":1.4606,"predicted_per_second":684.6501437765302}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798693124,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-zLRW2Bf1PERLogXqOlh8ZBWuaeA12ONn","timings":{"prompt_n":320,"prompt_ms":90.456,"prompt_per_token_ms":0.282675,"prompt_per_second":3537.6315556734767,"predicted_n":15,"predicted_ms":25.415,"predicted_per_token_ms":1.6943333333333332,"predicted_per_second":590.2026362384419}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798693124,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-qmJi6w9pi2tUJmr7mdoAHn3C5SOPHlfx","timings":{"prompt_n":1,"prompt_ms":1.407,"prompt_per_token_ms":1.407,"prompt_per_second":710.7320540156361,"predicted_n":8,"predicted_ms":104.443,"predicted_per_token_ms":13.055375,"predicted_per_second":76.59680399835317}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-QbPdNJvGJQrg7LxZgsfVeLvxD68TO3EG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":95.238,"prompt_per_token_ms":0.2966915887850467,"prompt_per_second":3370.5033705033707,"predicted_n":11,"predicted_ms":111.918,"predicted_per_token_ms":10.174363636363637,"predicted_per_second":98.28624528672778}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.318,"prompt_per_token_ms":1.318,"prompt_per_second":758.7253414264036,"predicted_n":7,"predicted_ms":3.461,"predicted_per_token_ms":0.4944285714285714,"predicted_per_second":2022.5368390638546}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-5eqEqHcJOgEBcrQMnv4J5rCl1SC3plXW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.318,"prompt_per_token_ms":1.318,"prompt_per_second":758.7253414264036,"predicted_n":7,"predicted_ms":3.474,"predicted_per_token_ms":0.49628571428571433,"predicted_per_second":2014.9683362118594}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-ha-ha-ho and went home"}}],"created":1798693128,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-mXk5sSLJdkgx7FTHNa998yKCPN0xLfy7","timings":{"prompt_n":321,"prompt_ms":105.512,"prompt_per_token_ms":0.32869781931464176,"prompt_per_second":3042.307983925999,"predicted_n":11,"predicted_ms":132.674,"predicted_per_token_ms":12.061272727272728,"predicted_per_second":82.90998990005578}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-"}}],"created":1798693128,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-XEFSmALH12KGxSVUEwg4Ux3V2qYdm9u4","timings":{"prompt_n":1,"prompt_ms":1.038,"prompt_per_token_ms":1.038,"prompt_per_second":963.3911368015414,"predicted_n":7,"predicted_ms":8.245,"predicted_per_token_ms":1.1778571428571427,"predicted_per_second":848.9993935718618}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":116.036,"prompt_per_token_ms":0.36148286604361374,"prompt_per_second":2766.382846702747,"predicted_n":7,"predicted_ms":13.271,"predicted_per_token_ms":1.895857142857143,"predicted_per_second":527.4659030969783}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-HhJK3c10a2RpcyozPHTjVGGYISzawiFj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":116.036,"prompt_per_token_ms":0.36148286604361374,"prompt_per_second":2766.382846702747,"predicted_n":7,"predicted_ms":13.302,"predicted_per_token_ms":1.9002857142857141,"predicted_per_second":526.2366561419335}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.493,"prompt_per_token_ms":1.493,"prompt_per_second":669.7923643670462,"predicted_n":7,"predicted_ms":7.274,"predicted_per_token_ms":1.0391428571428571,"predicted_per_second":962.331591971405}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-AweJwAH8KQcRZEagqZ6IQPwcCKCdbiuG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.493,"prompt_per_token_ms":1.493,"prompt_per_second":669.7923643670462,"predicted_n":7,"predicted_ms":7.281,"predicted_per_token_ms":1.040142857142857,"predicted_per_second":961.4064002197501}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.639,"prompt_per_token_ms":1.639,"prompt_per_second":610.1281269066504,"predicted_n":7,"predicted_ms":136.79,"predicted_per_token_ms":19.541428571428572,"predicted_per_second":51.1733313838731}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-y9G3CtqywLAsywoEDmNfhINJNZuWaQgC","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.639,"prompt_per_token_ms":1.639,"prompt_per_second":610.1281269066504,"predicted_n":7,"predicted_ms":136.814,"predicted_per_token_ms":19.544857142857143,"predicted_per_second":51.1643545251217}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-ho"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-YZ1tBinrwPw3IIaQhOpQ9p6IAoBQYQih","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":316,"prompt_ms":127.827,"prompt_per_token_ms":0.40451582278481013,"prompt_per_second":2472.091185743231,"predicted_n":10,"predicted_ms":11.088,"predicted_per_token_ms":1.1088,"predicted_per_second":901.875901875902}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.814,"prompt_per_token_ms":2.814,"prompt_per_second":355.36602700781805,"predicted_n":6,"predicted_ms":9.466,"predicted_per_token_ms":1.5776666666666666,"predicted_per_second":633.8474540460596}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-zgitHcwNw3P3KqZDEJsL9vy9EdWNVM03","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":2.814,"prompt_per_token_ms":2.814,"prompt_per_second":355.36602700781805,"predicted_n":6,"predicted_ms":9.479,"predicted_per_token_ms":1.5798333333333332,"predicted_per_second":632.9781622534023}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-t8ep2VqMEdimEGyAbxhwba24sJq0rM6u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":316,"prompt_ms":129.904,"prompt_per_token_ms":0.4110886075949367,"prompt_per_second":2432.565586894938,"predicted_n":12,"predicted_ms":16.149,"predicted_per_token_ms":1.34575,"predicted_per_second":743.080066877206}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":3.114,"prompt_per_token_ms":3.114,"prompt_per_second":321.13037893384717,"predicted_n":8,"predicted_ms":16.35,"predicted_per_token_ms":2.04375,"predicted_per_second":489.29663608562686}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-SC0a4AbI5bF19Y1CpgTNiz60MJISyEYs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":3.114,"prompt_per_token_ms":3.114,"prompt_per_second":321.13037893384717,"predicted_n":8,"predicted_ms":16.45,"predicted_per_token_ms":2.05625,"predicted_per_second":486.32218844984806}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-AZ7Qyan8tPGnXTMwKuCEgBOQdTPBeGhA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":316,"prompt_ms":128.64,"prompt_per_token_ms":0.40708860759493665,"prompt_per_second":2456.4676616915426,"predicted_n":18,"predicted_ms":162.096,"predicted_per_token_ms":9.005333333333333,"predicted_per_second":111.0453064850459}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.421,"prompt_per_token_ms":2.421,"prompt_per_second":413.0524576621231,"predicted_n":14,"predicted_ms":27.203,"predicted_per_token_ms":1.9430714285714286,"predicted_per_second":514.6491195823991}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-onCZ4NhEEtU7MK5cbBTCHj3WAFWJjY7G","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.421,"prompt_per_token_ms":2.421,"prompt_per_second":413.0524576621231,"predicted_n":14,"predicted_ms":27.219,"predicted_per_token_ms":1.944214285714286,"predicted_per_second":514.3465961277049}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"PV"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wKnt"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" PVQK"}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-EmsCUCcqi3xVievqt944ly9D61A6d7vq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":128.177,"prompt_per_token_ms":0.39930529595015574,"prompt_per_second":2504.349454270267,"predicted_n":11,"predicted_ms":20.295,"predicted_per_token_ms":1.8450000000000002,"predicted_per_second":542.0054200542005}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.694,"prompt_per_token_ms":2.694,"prompt_per_second":371.19524870081665,"predicted_n":7,"predicted_ms":14.244,"predicted_per_token_ms":2.0348571428571427,"predicted_per_second":491.43499017130017}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-fO1gCMrYHuFIxpKKAJSuR1fun7yZSaxZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":2.694,"prompt_per_token_ms":2.694,"prompt_per_second":371.19524870081665,"predicted_n":7,"predicted_ms":14.279,"predicted_per_token_ms":2.039857142857143,"predicted_per_second":490.23040829189716}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693124,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-bIwiNa2yCtYcQuP1Tko2o0SN8wsc2f8g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":321,"prompt_ms":103.336,"prompt_per_token_ms":0.3219190031152648,"prompt_per_second":3106.371448478749,"predicted_n":22,"predicted_ms":19.21,"predicted_per_token_ms":0.8731818181818182,"predicted_per_second":1145.2368558042685}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.993,"prompt_per_token_ms":0.993,"prompt_per_second":1007.0493454179255,"predicted_n":20,"predicted_ms":108.593,"predicted_per_token_ms":5.4296500000000005,"predicted_per_second":184.17393386314035}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-4g8RefZsmoz9IvWuTEvHs4dGuH3rE6kP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"timings":{"prompt_n":1,"prompt_ms":0.993,"prompt_per_token_ms":0.993,"prompt_per_second":1007.0493454179255,"predicted_n":20,"predicted_ms":108.628,"predicted_per_token_ms":5.4314,"predicted_per_second":184.11459292263504}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-XD6Uvud4CthENtxQDSALe50S5EcBtab5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":80.924,"prompt_per_token_ms":0.25209968847352027,"prompt_per_second":3966.684790667787,"predicted_n":14,"predicted_ms":17.875,"predicted_per_token_ms":1.2767857142857142,"predicted_per_second":783.2167832167833}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-LdDChrti8f4ne759a7OsJcAyzMfEGCAf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.401,"prompt_per_token_ms":2.401,"prompt_per_second":416.49312786339027,"predicted_n":14,"predicted_ms":25.601,"predicted_per_token_ms":1.828642857142857,"predicted_per_second":546.853638529745}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798693125,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-mXWdYRsJgaXvHDsUsr9c7IXo2sWqg2m4","timings":{"prompt_n":321,"prompt_ms":94.414,"prompt_per_token_ms":0.2941246105919003,"prompt_per_second":3399.9195034634695,"predicted_n":20,"predicted_ms":101.643,"predicted_per_token_ms":5.08215,"predicted_per_second":196.7671162795274}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798693125,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-4Hc2TiRoMmJonmYN0LrSRVw8Yj1AUeEM","timings":{"prompt_n":1,"prompt_ms":1.336,"prompt_per_token_ms":1.336,"prompt_per_second":748.5029940119761,"predicted_n":20,"predicted_ms":33.293,"predicted_per_token_ms":1.66465,"predicted_per_second":600.7268795242244}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693125,\"id\":\"chatcmpl-OqdvllEWYhOasyqfuJ9mVdn9yXH465en\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":321,\"prompt_ms\":156.891,\"prompt_per_token_ms\":0.48875700934579436,\"prompt_per_second\":2046.0064630858367,\"predicted_n\":21,\"predicted_ms\":183.978,\"predicted_per_token_ms\":8.760857142857143,\"predicted_per_second\":114.1440824446401}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798693126,\"id\":\"chatcmpl-3ZSz12r8LGu4dj8fTGNsjkUSLkIRo3zF\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":321,\"prompt_ms\":145.565,\"prompt_per_token_ms\":0.45347352024922116,\"prompt_per_second\":2205.2004259265623,\"predicted_n\":21,\"predicted_ms\":50.285,\"predicted_per_token_ms\":2.3945238095238093,\"predicted_per_second\":417.6195684597793}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798693125,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-7TgA2iXMaM6y3ZrfpCtGIVOVhbhFj0Xj","timings":{"prompt_n":321,"prompt_ms":148.206,"prompt_per_token_ms":0.4617009345794392,"prompt_per_second":2165.9042144042755,"predicted_n":18,"predicted_ms":33.165,"predicted_per_token_ms":1.8425,"predicted_per_second":542.7408412483039}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-G6X7PldpidK1IOzp4xEZNQ7Vghp7BDla","timings":{"prompt_n":1,"prompt_ms":1.641,"prompt_per_token_ms":1.641,"prompt_per_second":609.3845216331505,"predicted_n":1,"predicted_ms":0.016,"predicted_per_token_ms":0.016,"predicted_per_second":62500.0}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-rUsB2gMZ3VNuR0odRUMPxYGTw7vRQZg9","timings":{"prompt_n":321,"prompt_ms":126.586,"prompt_per_token_ms":0.3943489096573209,"prompt_per_second":2535.825446731866,"predicted_n":10,"predicted_ms":14.844,"predicted_per_token_ms":1.4844,"predicted_per_second":673.6728644570196}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-RJk8QLgmF6KDiQCZTOWfqidXVVGJInMo","timings":{"prompt_n":321,"prompt_ms":118.355,"prompt_per_token_ms":0.3687071651090343,"prompt_per_second":2712.179460098855,"predicted_n":12,"predicted_ms":9.293,"predicted_per_token_ms":0.7744166666666666,"predicted_per_second":1291.294522759066}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-vsM1iA7LLqxCieJTDhIFHNcgOtDoy2MF","timings":{"prompt_n":321,"prompt_ms":124.147,"prompt_per_token_ms":0.3867507788161994,"prompt_per_second":2585.644437642472,"predicted_n":10,"predicted_ms":17.277,"predicted_per_token_ms":1.7277,"predicted_per_second":578.8041905423395}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-zepa5Wt1dFyh9QcYKxpxmtmXXtE2iDfO","timings":{"prompt_n":1,"prompt_ms":124.223,"prompt_per_token_ms":124.223,"prompt_per_second":8.050039042689358,"predicted_n":15,"predicted_ms":19.893,"predicted_per_token_ms":1.3262,"predicted_per_second":754.0340823405218}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-2SeoNGTiDIRlE0xgCULTiAABs01IxBus","timings":{"prompt_n":1,"prompt_ms":0.916,"prompt_per_token_ms":0.916,"prompt_per_second":1091.703056768559,"predicted_n":8,"predicted_ms":91.233,"predicted_per_token_ms":11.404125,"predicted_per_second":87.68756919097257}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-IjuLCx1yVzL34OXguPy6gEtKZLsaWuQo","timings":{"prompt_n":321,"prompt_ms":80.214,"prompt_per_token_ms":0.2498878504672897,"prompt_per_second":4001.7951978457627,"predicted_n":9,"predicted_ms":10.443,"predicted_per_token_ms":1.1603333333333332,"predicted_per_second":861.8213157138754}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-KkcnGX2FXK6SfbzsmU0uZy0rqzCxLdHy","timings":{"prompt_n":1,"prompt_ms":1.329,"prompt_per_token_ms":1.329,"prompt_per_second":752.4454477050414,"predicted_n":9,"predicted_ms":7.563,"predicted_per_token_ms":0.8403333333333333,"predicted_per_second":1190.0039666798891}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-FnVOuEGZcdnDngcZelFWFHsDGwpnLifi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.776,"prompt_per_token_ms":0.776,"prompt_per_second":1288.659793814433,"predicted_n":9,"predicted_ms":6.942,"predicted_per_token_ms":0.7713333333333333,"predicted_per_second":1296.4563526361278}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-xE2RygdTsHUwg1fSmVWjNf1CFGR7T27e","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.531,"prompt_per_token_ms":0.531,"prompt_per_second":1883.2391713747645,"predicted_n":9,"predicted_ms":3.841,"predicted_per_token_ms":0.4267777777777778,"predicted_per_second":2343.139807341838}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-CM2sUhwbUp7NWGKMb8GcutTbPihCdpBW","timings":{"prompt_n":1,"prompt_ms":1.098,"prompt_per_token_ms":1.098,"prompt_per_second":910.7468123861565,"predicted_n":9,"predicted_ms":10.155,"predicted_per_token_ms":1.1283333333333332,"predicted_per_second":886.2629246676514}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-0OqU8DlxWWKZmTeQRkHgfxt98Xj0IdFN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.818,"prompt_per_token_ms":1.818,"prompt_per_second":550.05500550055,"predicted_n":9,"predicted_ms":7.523,"predicted_per_token_ms":0.8358888888888889,"predicted_per_second":1196.3312508307856}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.968,"prompt_per_token_ms":0.968,"prompt_per_second":1033.0578512396694,"predicted_n":9,"predicted_ms":4.346,"predicted_per_token_ms":0.4828888888888889,"predicted_per_second":2070.8697653014265}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-KiiemOe2NBmfcCRVHFO7VGhsS0uXUjpG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.968,"prompt_per_token_ms":0.968,"prompt_per_second":1033.0578512396694,"predicted_n":9,"predicted_ms":4.603,"predicted_per_token_ms":0.5114444444444444,"predicted_per_second":1955.246578318488}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798693124,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-4rIQnq4KNgcS7z1nWaTZ7yPa3TqlH8ur","timings":{"prompt_n":321,"prompt_ms":99.821,"prompt_per_token_ms":0.3109688473520249,"prompt_per_second":3215.756203604452,"predicted_n":11,"predicted_ms":9.684,"predicted_per_token_ms":0.8803636363636363,"predicted_per_second":1135.8942585708385}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798693124,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-FexqK5SnWLDeSPZmdW8kcaPNvkkiHSRI","timings":{"prompt_n":1,"prompt_ms":1.185,"prompt_per_token_ms":1.185,"prompt_per_second":843.8818565400843,"predicted_n":6,"predicted_ms":113.909,"predicted_per_token_ms":18.984833333333334,"predicted_per_second":52.67362543784951}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693124,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-nYyTB16qs2ARoXkZesXwDTJovM1k8xYJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":321,"prompt_ms":105.903,"prompt_per_token_ms":0.3299158878504673,"prompt_per_second":3031.0756069233166,"predicted_n":17,"predicted_ms":124.846,"predicted_per_token_ms":7.3438823529411765,"predicted_per_second":136.16775867869217}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.277,"prompt_per_token_ms":1.277,"prompt_per_second":783.0853563038372,"predicted_n":10,"predicted_ms":6.29,"predicted_per_token_ms":0.629,"predicted_per_second":1589.8251192368841}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-9QXhTLiQrax8RIruWlni010k23oOxG5s","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":1,"prompt_ms":1.277,"prompt_per_token_ms":1.277,"prompt_per_second":783.0853563038372,"predicted_n":10,"predicted_ms":6.387,"predicted_per_token_ms":0.6386999999999999,"predicted_per_second":1565.680288085173}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-8q50fseubzBfFkclOxKgl2j9Bh8ey1GM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.365,"prompt_per_token_ms":1.365,"prompt_per_second":732.6007326007326,"predicted_n":9,"predicted_ms":5.198,"predicted_per_token_ms":0.5775555555555556,"predicted_per_second":1731.4351673720662}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"id":"chatcmpl-aYQyJIJDRUJ8RQ7hUpOp9FGMWGGhNbe9","timings":{"prompt_n":321,"prompt_ms":81.659,"prompt_per_token_ms":0.2543894080996885,"prompt_per_second":3930.9812757932377,"predicted_n":35,"predicted_ms":138.222,"predicted_per_token_ms":3.9492000000000003,"predicted_per_second":253.2158411830244}}'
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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798693123,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"id":"chatcmpl-LZtWBTEhKVSZbwyoRe09g5pVZnRYxVx6","timings":{"prompt_n":1,"prompt_ms":2.034,"prompt_per_token_ms":2.034,"prompt_per_second":491.6420845624386,"predicted_n":32,"predicted_ms":24.088,"predicted_per_token_ms":0.75275,"predicted_per_second":1328.4623048820988}}'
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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693123,"id":"chatcmpl-6nvHR5PDADMdUP85kPlzYO8djetEbbqf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":1,"prompt_ms":105.753,"prompt_per_token_ms":105.753,"prompt_per_second":9.455996520193281,"predicted_n":35,"predicted_ms":26.415,"predicted_per_token_ms":0.7547142857142857,"predicted_per_second":1325.0047321597576}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693123,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693124,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.981,"prompt_per_token_ms":1.981,"prompt_per_second":504.79555779909134,"predicted_n":32,"predicted_ms":132.488,"predicted_per_token_ms":4.14025,"predicted_per_second":241.53130849586378}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-DR2666FFPYUInatmc4oIQVFwhP3RsCLD","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.981,"prompt_per_token_ms":1.981,"prompt_per_second":504.79555779909134,"predicted_n":32,"predicted_ms":132.623,"predicted_per_token_ms":4.14446875,"predicted_per_second":241.28544822542094}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":105.705,"prompt_per_token_ms":0.32929906542056075,"prompt_per_second":3036.75322832411,"predicted_n":32,"predicted_ms":34.575,"predicted_per_token_ms":1.08046875,"predicted_per_second":925.524222704266}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-vDUseh7vjlmU7Nppa8YtESF9CVQMpNkK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":105.705,"prompt_per_token_ms":0.32929906542056075,"prompt_per_second":3036.75322832411,"predicted_n":32,"predicted_ms":34.889,"predicted_per_token_ms":1.09028125,"predicted_per_second":917.1945312276075}}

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
    body: '{"model": "scripted", "stop": ["We open the file 345", "\r\nHuman", "café", "\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":109.264,"prompt_per_token_ms":0.34038629283489097,"prompt_per_second":2937.8386293747258,"predicted_n":32,"predicted_ms":139.571,"predicted_per_token_ms":4.36159375,"predicted_per_second":229.2739895823631}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-GLrOxKXBHTgQc3lZmtAGAiXcIYHzfvpt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":109.264,"prompt_per_token_ms":0.34038629283489097,"prompt_per_second":2937.8386293747258,"predicted_n":32,"predicted_ms":139.598,"predicted_per_token_ms":4.3624375,"predicted_per_second":229.22964512385562}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.362,"prompt_per_token_ms":1.362,"prompt_per_second":734.2143906020558,"predicted_n":32,"predicted_ms":151.164,"predicted_per_token_ms":4.723875,"predicted_per_second":211.69061416739436}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-UIvtHcQAzzjcMoQmlmhxy4x4h0JRDpKB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.362,"prompt_per_token_ms":1.362,"prompt_per_second":734.2143906020558,"predicted_n":32,"predicted_ms":151.283,"predicted_per_token_ms":4.72759375,"predicted_per_second":211.5240972217632}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pduz7655w65wpf27lwlcccccccccccclh7gwq7xdpuoyysd6jgtmqt7jut7hcqvlwumccccccccccccglyawoydwa5trrrqhwcru7wyx5wytpmcmm5irrrrrrrrrrrr5qmjy3mitb6kuu4xgbzjnmwmu6wmfrzsz46xbbbbbbbbbbbb7oama2a2orfh33apdwbmhloawfoamhkx3kfg333333333333zp72tg7e26x2aayifozymre7fxe72jdffjxrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\""}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\""}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693129,"id":"chatcmpl-RXNd8MUvuKhG8V190uNCZ2EmPlOIE0mn","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":338,"total_tokens":375},"timings":{"prompt_n":306,"prompt_ms":87.258,"prompt_per_token_ms":0.28515686274509805,"prompt_per_second":3506.841779550299,"predicted_n":37,"predicted_ms":70.667,"predicted_per_token_ms":1.909918918918919,"predicted_per_second":523.5824359319059}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pduz7655w65wpf27lwlcccccccccccclh7gwq7xdpuoyysd6jgtmqt7jut7hcqvlwumccccccccccccglyawoydwa5trrrqhwcru7wyx5wytpmcmm5irrrrrrrrrrrr5qmjy3mitb6kuu4xgbzjnmwmu6wmfrzsz46xbbbbbbbbbbbb7oama2a2orfh33apdwbmhloawfoamhkx3kfg333333333333zp72tg7e26x2aayifozymre7fxe72jdffjxrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.808,"prompt_per_token_ms":1.808,"prompt_per_second":553.0973451327434,"predicted_n":33,"predicted_ms":33.211,"predicted_per_token_ms":1.0063939393939394,"predicted_per_second":993.6466833278131}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-yrolwKtb7lzuMFiPHCNccm6woSTO4o7z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":338,"total_tokens":371},"timings":{"prompt_n":1,"prompt_ms":1.808,"prompt_per_token_ms":1.808,"prompt_per_second":553.0973451327434,"predicted_n":33,"predicted_ms":33.227,"predicted_per_token_ms":1.0068787878787877,"predicted_per_second":993.168206578987}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv53kew7zzm7pd6z7655w65wpf2lwlcccccccccccccclh7gwq7ndpuoyysnjgqmqt7jut7hcqvxumccccccccccccccglyawoyxwa5trrrtwc3u7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3metb6kuu4vbz7nmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2anorfh33awwbbhloawfoamhkx5fg33333333333333zp72tg7a26x2aayuozomre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693129,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-SmndZe0gKICL9By5mQlm77WsoMSL3Sfu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":314,"prompt_ms":110.412,"prompt_per_token_ms":0.3516305732484077,"prompt_per_second":2843.8937796616306,"predicted_n":35,"predicted_ms":37.752,"predicted_per_token_ms":1.0786285714285715,"predicted_per_second":927.1031998304725}}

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
    body: '{"model": "scripted", "stop": ["\"\"a, C:\\new%20QK&amp;<{{x}}> of the day and of the night that comes after it\"", "cafeVJ", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv53kew7zzm7pd6z7655w65wpf2lwlcccccccccccccclh7gwq7ndpuoyysnjgqmqt7jut7hcqvxumccccccccccccccglyawoyxwa5trrrtwc3u7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3metb6kuu4vbz7nmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2anorfh33awwbbhloawfoamhkx5fg33333333333333zp72tg7a26x2aayuozomre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.586,"prompt_per_token_ms":1.586,"prompt_per_second":630.5170239596468,"predicted_n":32,"predicted_ms":16.753,"predicted_per_token_ms":0.52353125,"predicted_per_second":1910.105652718916}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693130,"id":"chatcmpl-6LmP0pTKYPzIOsQUIPL73gKHjqrDinYW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.586,"prompt_per_token_ms":1.586,"prompt_per_second":630.5170239596468,"predicted_n":32,"predicted_ms":16.766,"predicted_per_token_ms":0.5239375,"predicted_per_second":1908.6245973994992}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-DkAdplUx5JG6OApcFG3qCcpVWK6NRkeA","timings":{"prompt_n":1,"prompt_ms":1.323,"prompt_per_token_ms":1.323,"prompt_per_second":755.8578987150416,"predicted_n":18,"predicted_ms":16.719,"predicted_per_token_ms":0.9288333333333334,"predicted_per_second":1076.6194150367844}}'
- stopcheck:
    cells: [empty-stream stream, empty-stream stream 0 list-order, empty-stream stream 0 several-stops, counted-to-the-end stream, fifth-is-blank stream]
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-kr0JW0NutRjl0cuiavcY51TFv4fRSwCw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":83.029,"prompt_per_token_ms":0.2586573208722741,"prompt_per_second":3866.1190668320705,"predicted_n":27,"predicted_ms":27.312,"predicted_per_token_ms":1.0115555555555555,"predicted_per_second":988.5764499121265}}

        data: [DONE]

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-TZue9yjllIv4MeXAJXbOmS5IK6yNGx1o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.416,"prompt_per_token_ms":1.416,"prompt_per_second":706.2146892655368,"predicted_n":14,"predicted_ms":10.552,"predicted_per_token_ms":0.7537142857142857,"predicted_per_second":1326.762699014405}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}],"created":1798693128,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"id":"chatcmpl-FDxXuuFWYNjGEimJNEL2jfXE9f6Fu18c","timings":{"prompt_n":321,"prompt_ms":203.501,"prompt_per_token_ms":0.6339595015576324,"prompt_per_second":1577.3878261040484,"predicted_n":27,"predicted_ms":48.743,"predicted_per_token_ms":1.8052962962962964,"predicted_per_second":553.9256918942207}}'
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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798693128,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"id":"chatcmpl-vXp6xJ3cF5rwwDnXmlh4hpyqCyFuidrZ","timings":{"prompt_n":1,"prompt_ms":2.476,"prompt_per_token_ms":2.476,"prompt_per_second":403.8772213247173,"predicted_n":14,"predicted_ms":135.769,"predicted_per_token_ms":9.697785714285715,"predicted_per_second":103.11632257731883}}'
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
    body: '{"model": "scripted", "stop": [")", "hir", "Count: one two three four five six seven eight nine ten eleven twelve thi"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-ZuJ8HaDcS2Sy4FMYLoOgz1ABcRe0L4A0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":203.632,"prompt_per_token_ms":0.6343676012461059,"prompt_per_second":1576.37306513711,"predicted_n":14,"predicted_ms":25.779,"predicted_per_token_ms":1.841357142857143,"predicted_per_second":543.0776989022072}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-87ITGAt5n957tYs2qFLwJmOqHEYFUVbf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.144,"prompt_per_token_ms":2.144,"prompt_per_second":466.4179104477612,"predicted_n":14,"predicted_ms":25.444,"predicted_per_token_ms":1.8174285714285714,"predicted_per_second":550.2279515799403}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsrp7o7zsf5f7n7acccccccccccccccccccccm3cl3zs76jcgedjororvbero2o2cccccccccccccccccccccmoeqkbs3zf3ltbdmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot46nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqukrvrbxa5brkr633333333333333333333325vjyvtzfuo55ianbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thi"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rtee"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-91DExTyQcPtJiQtZFX9Q3Qc7WONbZKmT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":338,"total_tokens":366},"timings":{"prompt_n":308,"prompt_ms":115.69,"prompt_per_token_ms":0.3756168831168831,"prompt_per_second":2662.2871466851066,"predicted_n":28,"predicted_ms":171.788,"predicted_per_token_ms":6.135285714285715,"predicted_per_second":162.9915942906373}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsrp7o7zsf5f7n7acccccccccccccccccccccm3cl3zs76jcgedjororvbero2o2cccccccccccccccccccccmoeqkbs3zf3ltbdmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot46nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqukrvrbxa5brkr633333333333333333333325vjyvtzfuo55ianbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-39aCOszMyiuDqvkU5oDDjP1UonfhplaK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.609,"prompt_per_token_ms":2.609,"prompt_per_second":383.28861632809503,"predicted_n":14,"predicted_ms":23.813,"predicted_per_token_ms":1.7009285714285713,"predicted_per_second":587.9141645319784}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o5bixpbgfh3jd6tjt6k4dktdtlccccccccccccccccccccccqninqqvwo2hezdtwtucuuxtftrccccccccccccccccccccccki3shzg3mcjuqrmdm7qx4zmkmyrrrrrrrrrrrrrrrrrrrrrraud4y3aydvkqfvn7nsiuwtnfndbbbbbbbbbbbbbbbbbbbbbbcefcsajkanyjtbyyy3nznmybyx33333333333333333333335zt345vd42dqsjvcvthd53vjvjrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J2615D"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A21K"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A582"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5Q3KK"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM263"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZ7K"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z9"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5K1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK0K7K1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K07K"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5QZ35KK"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM2635KK"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZM5KK1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z95KK1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K15K"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"K1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5KK"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K5KK"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K15y"}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-lX7D7wzWJWZBq0TFW6YyNJKZRvvBmvke","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":122.377,"prompt_per_token_ms":0.38123676012461055,"prompt_per_second":2623.0419114702927,"predicted_n":27,"predicted_ms":54.441,"predicted_per_token_ms":2.0163333333333333,"predicted_per_second":495.94974375929905}}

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
    body: '{"model": "scripted", "stop": ["J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ", "QZ3", "B"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o5bixpbgfh3jd6tjt6k4dktdtlccccccccccccccccccccccqninqqvwo2hezdtwtucuuxtftrccccccccccccccccccccccki3shzg3mcjuqrmdm7qx4zmkmyrrrrrrrrrrrrrrrrrrrrrraud4y3aydvkqfvn7nsiuwtnfndbbbbbbbbbbbbbbbbbbbbbbcefcsajkanyjtbyyy3nznmybyx33333333333333333333335zt345vd42dqsjvcvthd53vjvjrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J2615D"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A21K"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A582"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5Q3KK"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM263"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZ7K"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z9"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K1"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5K1"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK0K7K1"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K07K"}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693128,"id":"chatcmpl-VvICUfZIOr7zGj7MDecsrEs5lo6PbGfW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.837,"prompt_per_token_ms":2.837,"prompt_per_second":352.485019386676,"predicted_n":14,"predicted_ms":14.239,"predicted_per_token_ms":1.0170714285714286,"predicted_per_second":983.2151134208863}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" big"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puzzle"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-o7AajXEaMtyiJzvjXs6EbbDJjF2vjn02","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":24,"prompt_tokens":338,"total_tokens":362},"timings":{"prompt_n":320,"prompt_ms":119.435,"prompt_per_token_ms":0.373234375,"prompt_per_second":2679.281617616277,"predicted_n":24,"predicted_ms":27.746,"predicted_per_token_ms":1.1560833333333334,"predicted_per_second":864.9895480429612}}

        data: [DONE]

- stopcheck:
    cells: [earliest-of-three stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" big"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pu"}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.031,"prompt_per_token_ms":1.031,"prompt_per_second":969.9321047526674,"predicted_n":20,"predicted_ms":120.243,"predicted_per_token_ms":6.01215,"predicted_per_second":166.32984872300258}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693124,"id":"chatcmpl-jBJoMWPjkJVggrtnRluDHztyuw1AQlXR","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"timings":{"prompt_n":1,"prompt_ms":1.031,"prompt_per_token_ms":1.031,"prompt_per_second":969.9321047526674,"predicted_n":20,"predicted_ms":120.263,"predicted_per_token_ms":6.01315,"predicted_per_second":166.30218770527927}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-oHExtVQILZXStid1b5X0TN52aZ42Aqhg","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364},"timings":{"prompt_n":321,"prompt_ms":81.76,"prompt_per_token_ms":0.2547040498442368,"prompt_per_second":3926.125244618395,"predicted_n":26,"predicted_ms":148.086,"predicted_per_token_ms":5.695615384615385,"predicted_per_second":175.57365314749535}}

        data: [DONE]

- stopcheck:
    cells: [markers-then-null stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.421,"prompt_per_token_ms":2.421,"prompt_per_second":413.0524576621231,"predicted_n":23,"predicted_ms":31.718,"predicted_per_token_ms":1.3790434782608696,"predicted_per_second":725.1402988839145}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693125,"id":"chatcmpl-llsft3U7wvYSGedMlPflvLQx8r3YuXWr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":1,"prompt_ms":2.421,"prompt_per_token_ms":2.421,"prompt_per_second":413.0524576621231,"predicted_n":23,"predicted_ms":31.851,"predicted_per_token_ms":1.3848260869565217,"predicted_per_second":722.1123355624627}}

        data: [DONE]

- stopcheck:
    cells: [space-in-code whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798693125,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-5v5xqSAcfCuQrDO9IJd1LirIcXDkTzcU","timings":{"prompt_n":321,"prompt_ms":103.741,"prompt_per_token_ms":0.32318068535825545,"prompt_per_second":3094.244319989204,"predicted_n":20,"predicted_ms":32.285,"predicted_per_token_ms":1.6142499999999997,"predicted_per_second":619.4827319188478}}'
- stopcheck:
    cells: [space-in-code whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798693125,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-RNjuCepN4vM1YoIwlbXmYYBb276X51B6","timings":{"prompt_n":1,"prompt_ms":1.423,"prompt_per_token_ms":1.423,"prompt_per_second":702.7406886858749,"predicted_n":12,"predicted_ms":17.418,"predicted_per_token_ms":1.4515,"predicted_per_second":688.9424733034791}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-Jo7GO4ZviRAX6XTSmMhuLFMpocpj9PyQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":1,"prompt_ms":1.015,"prompt_per_token_ms":1.015,"prompt_per_second":985.2216748768474,"predicted_n":27,"predicted_ms":105.596,"predicted_per_token_ms":3.910962962962963,"predicted_per_second":255.6915034660404}}

        data: [DONE]

- stopcheck:
    cells: [fifth-is-blank stream]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693126,"id":"chatcmpl-e3fYak1uUIf7yN0yJjzkYYRPcTWcQz61","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798693126,"id":"chatcmpl-e3fYak1uUIf7yN0yJjzkYYRPcTWcQz61","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693126,"id":"chatcmpl-e3fYak1uUIf7yN0yJjzkYYRPcTWcQz61","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":1,"prompt_ms":1.233,"prompt_per_token_ms":1.233,"prompt_per_second":811.0300081103001,"predicted_n":2,"predicted_ms":0.915,"predicted_per_token_ms":0.4575,"predicted_per_second":2185.7923497267757}}

        data: [DONE]

- stopcheck:
    cells: [tokens-unstreamed whole]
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-ax0RV2jRyssIFmdyjIJqoWgqlKlV3byB","timings":{"prompt_n":1,"prompt_ms":1.523,"prompt_per_token_ms":1.523,"prompt_per_second":656.5988181221275,"predicted_n":9,"predicted_ms":10.006,"predicted_per_token_ms":1.1117777777777778,"predicted_per_second":899.4603238057166}}'
- stopcheck:
    cells: [empty-reply whole]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "scripted", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798693126,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-sBkBOyg74J1XewbKTBAkI321Nww2GiLK","timings":{"prompt_n":1,"prompt_ms":1.932,"prompt_per_token_ms":1.932,"prompt_per_second":517.5983436853003,"predicted_n":2,"predicted_ms":1.571,"predicted_per_token_ms":0.7855,"predicted_per_second":1273.0744748567793}}'
...
