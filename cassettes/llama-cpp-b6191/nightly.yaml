# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-31T02:56:21Z', release: 4}
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-30T06:44:38Z', release: 4}
  exchanges: 123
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
      fingerprint: c84332f53bb2
      recording: 0
      way: scripted
      stops:
      - [k, w, 'game opens on a song that the neighbours composed for their first son, too']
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-SdyZt4qxRjpx4yCS8JkiKwJL1wxoFhwT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":321,"prompt_ms":135.211,"prompt_per_token_ms":0.4212180685358256,"prompt_per_second":2374.067198674664,"predicted_n":16,"predicted_ms":17.894,"predicted_per_token_ms":1.118375,"predicted_per_second":894.1544651838606}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.195,"prompt_per_token_ms":1.195,"prompt_per_second":836.8200836820083,"predicted_n":12,"predicted_ms":10.888,"predicted_per_token_ms":0.9073333333333333,"predicted_per_second":1102.1307861866276}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-lCHHjudmFdaVwVbcamLkb8ajS6OR7lsr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.195,"prompt_per_token_ms":1.195,"prompt_per_second":836.8200836820083,"predicted_n":12,"predicted_ms":10.959,"predicted_per_token_ms":0.91325,"predicted_per_second":1094.9904188338353}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}],"created":1798685789,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"id":"chatcmpl-fGWkixb1pkrjESFYtMST567xVZ6Ls5uA","timings":{"prompt_n":321,"prompt_ms":73.609,"prompt_per_token_ms":0.22931152647975075,"prompt_per_second":4360.879783722099,"predicted_n":16,"predicted_ms":15.745,"predicted_per_token_ms":0.9840625,"predicted_per_second":1016.1956176563989}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and EN"}}],"created":1798685789,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-gSxPGBzWKs6lMtA3j4ItUoaTQo82sTD5","timings":{"prompt_n":1,"prompt_ms":1.348,"prompt_per_token_ms":1.348,"prompt_per_second":741.8397626112759,"predicted_n":12,"predicted_ms":11.766,"predicted_per_token_ms":0.9805,"predicted_per_second":1019.8878123406425}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":81.128,"prompt_per_token_ms":0.2527352024922118,"prompt_per_second":3956.7103835913617,"predicted_n":12,"predicted_ms":86.421,"predicted_per_token_ms":7.2017500000000005,"predicted_per_second":138.85513937584614}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-othUyaIDgC9w7ED9x9dku7MRpi7C3oPo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":321,"prompt_ms":81.128,"prompt_per_token_ms":0.2527352024922118,"prompt_per_second":3956.7103835913617,"predicted_n":12,"predicted_ms":86.569,"predicted_per_token_ms":7.214083333333334,"predicted_per_second":138.61775000288787}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.6,"prompt_per_token_ms":0.6,"prompt_per_second":1666.6666666666667,"predicted_n":12,"predicted_ms":11.279,"predicted_per_token_ms":0.9399166666666666,"predicted_per_second":1063.924106747052}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-nYFpaRzFw6epxDAnq2Z8S8rHjNlUlWez","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":0.6,"prompt_per_token_ms":0.6,"prompt_per_second":1666.6666666666667,"predicted_n":12,"predicted_ms":11.501,"predicted_per_token_ms":0.9584166666666666,"predicted_per_second":1043.3875315189985}}

        data: [DONE]

- stopcheck:
    cells: [near-misses stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.798,"prompt_per_token_ms":1.798,"prompt_per_second":556.1735261401557,"predicted_n":12,"predicted_ms":12.364,"predicted_per_token_ms":1.0303333333333333,"predicted_per_second":970.5596894208993}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-fNPEUt5AkSK3xk1J1zDOWW7rPqmbFCOp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.798,"prompt_per_token_ms":1.798,"prompt_per_second":556.1735261401557,"predicted_n":12,"predicted_ms":12.481,"predicted_per_token_ms":1.0400833333333332,"predicted_per_second":961.461421360468}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDING"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-iQr5iXab1rVBaGQLq5DTDOaLKZWoE4fW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":311,"prompt_ms":77.964,"prompt_per_token_ms":0.25068810289389065,"prompt_per_second":3989.0205735980708,"predicted_n":15,"predicted_ms":17.705,"predicted_per_token_ms":1.1803333333333332,"predicted_per_second":847.2182999152782}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.001,"prompt_per_token_ms":1.001,"prompt_per_second":999.0009990009991,"predicted_n":11,"predicted_ms":73.487,"predicted_per_token_ms":6.6806363636363635,"predicted_per_second":149.68633908038157}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-eUsMbHU1NQIVxBPFvnMTKdLstkXMNth6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.001,"prompt_per_token_ms":1.001,"prompt_per_second":999.0009990009991,"predicted_n":11,"predicted_ms":73.589,"predicted_per_token_ms":6.689909090909091,"predicted_per_second":149.4788623299678}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-2lJRIyDRiXtRLt15rOWuTZseMwFCqbPr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":311,"prompt_ms":65.048,"prompt_per_token_ms":0.20915755627009647,"prompt_per_second":4781.084737424671,"predicted_n":17,"predicted_ms":11.579,"predicted_per_token_ms":0.6811176470588236,"predicted_per_second":1468.1751446584333}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":71.897,"prompt_per_token_ms":71.897,"prompt_per_second":13.90878618023005,"predicted_n":13,"predicted_ms":12.748,"predicted_per_token_ms":0.9806153846153846,"predicted_per_second":1019.7678067147789}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-HlaMiEMp7kcSez065pUiOgVPQCKDZqmU","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":1,"prompt_ms":71.897,"prompt_per_token_ms":71.897,"prompt_per_second":13.90878618023005,"predicted_n":13,"predicted_ms":13.454,"predicted_per_token_ms":1.034923076923077,"predicted_per_second":966.2553887319757}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":311,"prompt_ms":72.005,"prompt_per_token_ms":0.23152733118971058,"prompt_per_second":4319.144503853899,"predicted_n":12,"predicted_ms":12.318,"predicted_per_token_ms":1.0265,"predicted_per_second":974.1841207988309}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-A7BkgWqaCXVnbPDCsSNkBlTdAkmH1nzq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":311,"prompt_ms":72.005,"prompt_per_token_ms":0.23152733118971058,"prompt_per_second":4319.144503853899,"predicted_n":12,"predicted_ms":12.358,"predicted_per_token_ms":1.0298333333333334,"predicted_per_second":971.0309111506716}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-fOol3TBTIbPFUhbPcUakLR0XnGSkvMwF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":338,"total_tokens":359},"timings":{"prompt_n":311,"prompt_ms":69.34,"prompt_per_token_ms":0.2229581993569132,"prompt_per_second":4485.145659071243,"predicted_n":21,"predicted_ms":86.224,"predicted_per_token_ms":4.105904761904762,"predicted_per_second":243.55167934681756}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.238,"prompt_per_token_ms":1.238,"prompt_per_second":807.7544426494346,"predicted_n":17,"predicted_ms":9.525,"predicted_per_token_ms":0.5602941176470588,"predicted_per_second":1784.7769028871392}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-6aUPExw9kaw4xa02boLJeXYPDUzMxy0Z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":1.238,"prompt_per_token_ms":1.238,"prompt_per_second":807.7544426494346,"predicted_n":17,"predicted_ms":9.585,"predicted_per_token_ms":0.5638235294117647,"predicted_per_second":1773.6045905059989}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSLQSP"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UgUiZ"}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-dj3qCUpi9cwCW5IrxBOGP6qHOjAysPAV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":320,"prompt_ms":65.823,"prompt_per_token_ms":0.20569687499999997,"prompt_per_second":4861.522568099297,"predicted_n":16,"predicted_ms":18.022,"predicted_per_token_ms":1.126375,"predicted_per_second":887.8037953612253}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.669,"prompt_per_token_ms":0.669,"prompt_per_second":1494.7683109118086,"predicted_n":12,"predicted_ms":6.403,"predicted_per_token_ms":0.5335833333333333,"predicted_per_second":1874.1215055442763}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-EmZmf3D4XJ5UiTFrJReHZin9pVaJjrlj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":0.669,"prompt_per_token_ms":0.669,"prompt_per_second":1494.7683109118086,"predicted_n":12,"predicted_ms":6.429,"predicted_per_token_ms":0.5357500000000001,"predicted_per_second":1866.5422305179654}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-uQyo7Slccigpos7ElxdxyDgcgTd2lxuP","timings":{"prompt_n":321,"prompt_ms":135.151,"prompt_per_token_ms":0.42103115264797514,"prompt_per_second":2375.1211607757245,"predicted_n":15,"predicted_ms":15.385,"predicted_per_token_ms":1.0256666666666667,"predicted_per_second":974.9756256093598}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-oq7feiMmLHIQ6gjBGH9049YaJJRg0i3p","timings":{"prompt_n":1,"prompt_ms":0.917,"prompt_per_token_ms":0.917,"prompt_per_second":1090.5125408942201,"predicted_n":11,"predicted_ms":9.967,"predicted_per_token_ms":0.9060909090909092,"predicted_per_second":1103.6420186615833}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-Xij94Cwh2hGu3aJXfFOZmuuHQv00h6Xr","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":69.325,"prompt_per_token_ms":0.2159657320872274,"prompt_per_second":4630.364226469527,"predicted_n":19,"predicted_ms":29.258,"predicted_per_token_ms":1.5398947368421052,"predicted_per_second":649.3950372547679}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.761,"prompt_per_token_ms":0.761,"prompt_per_second":1314.060446780552,"predicted_n":15,"predicted_ms":14.687,"predicted_per_token_ms":0.9791333333333333,"predicted_per_second":1021.3113637911077}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-lIVYTCXweEDZAklgx8mqr8pMr1OER27X","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.761,"prompt_per_token_ms":0.761,"prompt_per_second":1314.060446780552,"predicted_n":15,"predicted_ms":14.817,"predicted_per_token_ms":0.9878,"predicted_per_second":1012.3506782749544}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}],"created":1798685787,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"id":"chatcmpl-mPqtJAeamdh0WSIL2WSkyayBT5GNau3I","timings":{"prompt_n":321,"prompt_ms":70.827,"prompt_per_token_ms":0.2206448598130841,"prompt_per_second":4532.169935194206,"predicted_n":19,"predicted_ms":17.217,"predicted_per_token_ms":0.906157894736842,"predicted_per_second":1103.5604344543185}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,"}}],"created":1798685787,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-wnsMX2QINB6zDtRwDGOjdEtK6ZMTjNYQ","timings":{"prompt_n":1,"prompt_ms":0.982,"prompt_per_token_ms":0.982,"prompt_per_second":1018.3299389002037,"predicted_n":15,"predicted_ms":10.803,"predicted_per_token_ms":0.7202000000000001,"predicted_per_second":1388.5031935573452}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":66.142,"prompt_per_token_ms":0.20604984423676012,"prompt_per_second":4853.194641831212,"predicted_n":15,"predicted_ms":84.042,"predicted_per_token_ms":5.6028,"predicted_per_second":178.4821874776897}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-5TRSMQY1AQPEfqMxLLp17xd9GG6sGNBe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":321,"prompt_ms":66.142,"prompt_per_token_ms":0.20604984423676012,"prompt_per_second":4853.194641831212,"predicted_n":15,"predicted_ms":84.188,"predicted_per_token_ms":5.612533333333333,"predicted_per_second":178.1726611868675}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.755,"prompt_per_token_ms":0.755,"prompt_per_second":1324.5033112582782,"predicted_n":15,"predicted_ms":11.989,"predicted_per_token_ms":0.7992666666666667,"predicted_per_second":1251.1468846442572}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-yiFNrDHQ5V6BRYawyad2Ief6Ted4P1DA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.755,"prompt_per_token_ms":0.755,"prompt_per_second":1324.5033112582782,"predicted_n":15,"predicted_ms":12.116,"predicted_per_token_ms":0.8077333333333333,"predicted_per_second":1238.0323539121823}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.528,"prompt_per_token_ms":0.528,"prompt_per_second":1893.9393939393938,"predicted_n":15,"predicted_ms":73.414,"predicted_per_token_ms":4.894266666666667,"predicted_per_second":204.32070177350369}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-cwVHTmGbAyAeODjDNHm4TqZo4bFrZEaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.528,"prompt_per_token_ms":0.528,"prompt_per_second":1893.9393939393938,"predicted_n":15,"predicted_ms":73.538,"predicted_per_token_ms":4.902533333333333,"predicted_per_second":203.97617558269195}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-GB1EfKgwPQvvOpmOU6tyvgOWf7Uy9fdP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":308,"prompt_ms":61.539,"prompt_per_token_ms":0.19980194805194806,"prompt_per_second":5004.956206633192,"predicted_n":18,"predicted_ms":14.821,"predicted_per_token_ms":0.8233888888888888,"predicted_per_second":1214.4929491937116}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-Bd677V8qhf3izopTu1cfzthuVakm1XDL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.92,"prompt_per_token_ms":1.92,"prompt_per_second":520.8333333333334,"predicted_n":14,"predicted_ms":12.272,"predicted_per_token_ms":0.8765714285714286,"predicted_per_second":1140.8083441981746}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-JrUM6e4lv7gfz8jARIjti0cO03AF1Psd","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":307,"prompt_ms":67.597,"prompt_per_token_ms":0.22018566775244297,"prompt_per_second":4541.621669600722,"predicted_n":23,"predicted_ms":21.82,"predicted_per_token_ms":0.948695652173913,"predicted_per_second":1054.0788267644361}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.503,"prompt_per_token_ms":1.503,"prompt_per_second":665.3359946773121,"predicted_n":19,"predicted_ms":19.002,"predicted_per_token_ms":1.0001052631578946,"predicted_per_second":999.8947479212715}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-cKlFN2yn575i2C0X0dquL9yXsr8B3Nca","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":1,"prompt_ms":1.503,"prompt_per_token_ms":1.503,"prompt_per_second":665.3359946773121,"predicted_n":19,"predicted_ms":19.083,"predicted_per_token_ms":1.0043684210526316,"predicted_per_second":995.6505790494158}}

        data: [DONE]

- stopcheck:
    cells: [spaces-in-stops stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Z413F"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy14"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cm231"}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-QF6XLPNkx8g0fuRFXphDvZgEBSAq2I0u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":71.277,"prompt_per_token_ms":0.22204672897196262,"prompt_per_second":4503.556546992719,"predicted_n":19,"predicted_ms":18.891,"predicted_per_token_ms":0.9942631578947367,"predicted_per_second":1005.7699433592717}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.721,"prompt_per_token_ms":0.721,"prompt_per_second":1386.9625520110958,"predicted_n":15,"predicted_ms":7.496,"predicted_per_token_ms":0.49973333333333336,"predicted_per_second":2001.0672358591246}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-lVM3o637Tum1VoR5JfM5dHGx2JemffLy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.721,"prompt_per_token_ms":0.721,"prompt_per_second":1386.9625520110958,"predicted_n":15,"predicted_ms":7.613,"predicted_per_token_ms":0.5075333333333334,"predicted_per_second":1970.3139366872451}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-vCyK6Fr5hiuqg84hqqnYeWdvzTkanOYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":67.947,"prompt_per_token_ms":0.2116728971962617,"prompt_per_second":4724.2703872135635,"predicted_n":14,"predicted_ms":82.091,"predicted_per_token_ms":5.863642857142857,"predicted_per_second":170.5424467968474}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.076,"prompt_per_token_ms":1.076,"prompt_per_second":929.368029739777,"predicted_n":11,"predicted_ms":9.114,"predicted_per_token_ms":0.8285454545454546,"predicted_per_second":1206.9343866578888}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-WRXZ0le706zWkQSc3Y0fEVVqhayHVvHS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.076,"prompt_per_token_ms":1.076,"prompt_per_second":929.368029739777,"predicted_n":11,"predicted_ms":9.249,"predicted_per_token_ms":0.8408181818181819,"predicted_per_second":1189.3177640826034}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-kVkBqeipc9Zf4Lihq9BHOaiLUHRpOe2n","timings":{"prompt_n":321,"prompt_ms":75.32,"prompt_per_token_ms":0.2346417445482866,"prompt_per_second":4261.816250663835,"predicted_n":13,"predicted_ms":15.422,"predicted_per_token_ms":1.1863076923076923,"predicted_per_second":842.9516275450654}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-1Mil4v8intGbPuunsGobTQctiqKKGeP3","timings":{"prompt_n":1,"prompt_ms":1.011,"prompt_per_token_ms":1.011,"prompt_per_second":989.1196834817014,"predicted_n":9,"predicted_ms":6.453,"predicted_per_token_ms":0.7170000000000001,"predicted_per_second":1394.7001394700137}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685783,\"id\":\"chatcmpl-lDRW8EkP7xgPFq33IXG5KrzDbb9nRC7h\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"timings\":{\"prompt_n\":321,\"prompt_ms\":86.212,\"prompt_per_token_ms\":0.26857320872274143,\"prompt_per_second\":3723.3795759291047,\"predicted_n\":8,\"predicted_ms\":10.399,\"predicted_per_token_ms\":1.299875,\"predicted_per_second\":769.3047408404655}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.733,\"prompt_per_token_ms\":1.733,\"prompt_per_second\":577.0340450086554,\"predicted_n\":4,\"predicted_ms\":4.743,\"predicted_per_token_ms\":1.18575,\"predicted_per_second\":843.348091924942}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685783,\"id\":\"chatcmpl-hMSlmg2kCK6HdU79SoCWLxVFyefmFTXy\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342},\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.733,\"prompt_per_token_ms\":1.733,\"prompt_per_second\":577.0340450086554,\"predicted_n\":4,\"predicted_ms\":4.981,\"predicted_per_token_ms\":1.24525,\"predicted_per_second\":803.0515960650472}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798685783,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351},\"id\":\"chatcmpl-KRDRyd9ASXDWLPtmVHVtd4PQi3p5APGY\",\"timings\":{\"prompt_n\":321,\"prompt_ms\":70.063,\"prompt_per_token_ms\":0.21826479750778818,\"prompt_per_second\":4581.590853945734,\"predicted_n\":13,\"predicted_ms\":11.696,\"predicted_per_token_ms\":0.8996923076923077,\"predicted_per_second\":1111.4911080711354}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798685783,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350},\"id\":\"chatcmpl-WrC8idifYrkBPaMQnBmPTbBMuNldlmeS\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.988,\"prompt_per_token_ms\":1.988,\"prompt_per_second\":503.01810865191146,\"predicted_n\":12,\"predicted_ms\":12.262,\"predicted_per_token_ms\":1.0218333333333334,\"predicted_per_second\":978.6331756646549}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-KQayDbaiYdqd9Hp4lAxymSE12Zf25HUQ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":321,"prompt_ms":119.936,"prompt_per_token_ms":0.3736323987538941,"prompt_per_second":2676.4274279615793,"predicted_n":35,"predicted_ms":191.65,"predicted_per_token_ms":5.475714285714286,"predicted_per_second":182.62457605009132}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.258,"prompt_per_token_ms":1.258,"prompt_per_second":794.912559618442,"predicted_n":32,"predicted_ms":109.124,"predicted_per_token_ms":3.410125,"predicted_per_second":293.24438253729704}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-kGV8Sv7mziuCZEypeNjR91pK7XVcxbik","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.258,"prompt_per_token_ms":1.258,"prompt_per_second":794.912559618442,"predicted_n":32,"predicted_ms":109.131,"predicted_per_token_ms":3.41034375,"predicted_per_second":293.2255729352796}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-FySbfTYFP1Uud8aC4uFmUjmgKcko5EBS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":321,"prompt_ms":71.771,"prompt_per_token_ms":0.22358566978193148,"prompt_per_second":4472.55855429073,"predicted_n":9,"predicted_ms":11.595,"predicted_per_token_ms":1.2883333333333333,"predicted_per_second":776.1966364812419}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":76.853,"prompt_per_token_ms":0.23941744548286603,"prompt_per_second":4176.80506941824,"predicted_n":5,"predicted_ms":75.389,"predicted_per_token_ms":15.0778,"predicted_per_second":66.32267306901538}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-h4sJl7UQKjTO4tWHky520ubYXjbC9IuM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":321,"prompt_ms":76.853,"prompt_per_token_ms":0.23941744548286603,"prompt_per_second":4176.80506941824,"predicted_n":5,"predicted_ms":75.411,"predicted_per_token_ms":15.0822,"predicted_per_second":66.30332444868786}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798685784,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-cp0JisC23zcsInwcO4uVV0cIsIVFsDJL","timings":{"prompt_n":320,"prompt_ms":83.526,"prompt_per_token_ms":0.26101874999999997,"prompt_per_second":3831.1423987740345,"predicted_n":15,"predicted_ms":12.235,"predicted_per_token_ms":0.8156666666666667,"predicted_per_second":1225.9910093992644}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798685784,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-c4v1ujdYkJDCLCj44E6mHE6a41wGq3lX","timings":{"prompt_n":321,"prompt_ms":66.586,"prompt_per_token_ms":0.20743302180685358,"prompt_per_second":4820.833208181901,"predicted_n":8,"predicted_ms":10.065,"predicted_per_token_ms":1.258125,"predicted_per_second":794.8335817188276}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-nymTeOkepmNgtvuz7ZYqFTbROx1eDUCX","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":68.969,"prompt_per_token_ms":0.21485669781931463,"prompt_per_second":4654.26495961954,"predicted_n":11,"predicted_ms":80.342,"predicted_per_token_ms":7.3038181818181815,"predicted_per_second":136.914689701526}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.582,"prompt_per_token_ms":0.582,"prompt_per_second":1718.2130584192441,"predicted_n":7,"predicted_ms":72.657,"predicted_per_token_ms":10.379571428571428,"predicted_per_second":96.34309151217364}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-ubxFaBYc3rBbId9tCPwfenn9it4pnvvL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":0.582,"prompt_per_token_ms":0.582,"prompt_per_second":1718.2130584192441,"predicted_n":7,"predicted_ms":72.844,"predicted_per_token_ms":10.406285714285714,"predicted_per_second":96.09576629509638}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-ha-ha-ho and went home"}}],"created":1798685788,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-UKGOhU7fsg1JDmKmWv1p0VrftVfqAU91","timings":{"prompt_n":321,"prompt_ms":70.153,"prompt_per_token_ms":0.2185451713395639,"prompt_per_second":4575.713084258691,"predicted_n":11,"predicted_ms":141.568,"predicted_per_token_ms":12.869818181818182,"predicted_per_second":77.7011754068716}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-"}}],"created":1798685788,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-F5MfAVKBoXSdhK9kK72OdVZF9QvNlyKT","timings":{"prompt_n":1,"prompt_ms":0.927,"prompt_per_token_ms":0.927,"prompt_per_second":1078.7486515641856,"predicted_n":7,"predicted_ms":7.199,"predicted_per_token_ms":1.0284285714285715,"predicted_per_second":972.3572718433117}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":126.159,"prompt_per_token_ms":0.39301869158878505,"prompt_per_second":2544.4082467362614,"predicted_n":7,"predicted_ms":14.083,"predicted_per_token_ms":2.011857142857143,"predicted_per_second":497.0531846907619}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-JldfborKEYJ0tiaT2gXWaapIViJAdFxs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":126.159,"prompt_per_token_ms":0.39301869158878505,"prompt_per_second":2544.4082467362614,"predicted_n":7,"predicted_ms":14.104,"predicted_per_token_ms":2.0148571428571427,"predicted_per_second":496.3131026659104}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.385,"prompt_per_token_ms":1.385,"prompt_per_second":722.0216606498195,"predicted_n":7,"predicted_ms":5.43,"predicted_per_token_ms":0.7757142857142857,"predicted_per_second":1289.134438305709}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-NhTckQVTuNjDkFN6SRcZjwToHXFlKRTI","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.385,"prompt_per_token_ms":1.385,"prompt_per_second":722.0216606498195,"predicted_n":7,"predicted_ms":5.447,"predicted_per_token_ms":0.7781428571428571,"predicted_per_second":1285.1110703139343}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.952,"prompt_per_token_ms":0.952,"prompt_per_second":1050.420168067227,"predicted_n":7,"predicted_ms":104.553,"predicted_per_token_ms":14.936142857142856,"predicted_per_second":66.95168957370903}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-Ky9X4c2QPXoDPmfkecWOAMfKIpspzaVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":0.952,"prompt_per_token_ms":0.952,"prompt_per_second":1050.420168067227,"predicted_n":7,"predicted_ms":104.574,"predicted_per_token_ms":14.939142857142857,"predicted_per_second":66.93824468797214}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-ho"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-yfvAOOZ9e6X5UQ5nDBXxdtH3BTdIu8E8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":316,"prompt_ms":99.938,"prompt_per_token_ms":0.31625949367088607,"prompt_per_second":3161.9604154575836,"predicted_n":10,"predicted_ms":6.053,"predicted_per_token_ms":0.6053,"predicted_per_second":1652.0733520568315}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":66.439,"prompt_per_token_ms":66.439,"prompt_per_second":15.05140053281958,"predicted_n":6,"predicted_ms":5.335,"predicted_per_token_ms":0.8891666666666667,"predicted_per_second":1124.6485473289597}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-aieP3VsMEeyzuHQNLkhNZmsXfp4uFl2n","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":66.439,"prompt_per_token_ms":66.439,"prompt_per_second":15.05140053281958,"predicted_n":6,"predicted_ms":5.416,"predicted_per_token_ms":0.9026666666666667,"predicted_per_second":1107.8286558345642}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-iJJ8FvYqcFkceC4N6PanY2iewTBp9b0c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":316,"prompt_ms":66.491,"prompt_per_token_ms":0.21041455696202532,"prompt_per_second":4752.522897835797,"predicted_n":12,"predicted_ms":8.317,"predicted_per_token_ms":0.6930833333333334,"predicted_per_second":1442.8279427678249}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.534,"prompt_per_token_ms":1.534,"prompt_per_second":651.8904823989569,"predicted_n":8,"predicted_ms":5.879,"predicted_per_token_ms":0.734875,"predicted_per_second":1360.7756421160063}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-CBSIiIWpbcRMeiYcB12c3ZTpjvuAGdQz","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":1.534,"prompt_per_token_ms":1.534,"prompt_per_second":651.8904823989569,"predicted_n":8,"predicted_ms":5.958,"predicted_per_token_ms":0.74475,"predicted_per_second":1342.732460557234}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-Rj7xf6i0jB7xCo93DnWpotVXIWjm3W5c","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":316,"prompt_ms":65.546,"prompt_per_token_ms":0.20742405063291142,"prompt_per_second":4821.0417111646775,"predicted_n":18,"predicted_ms":11.987,"predicted_per_token_ms":0.6659444444444444,"predicted_per_second":1501.626762325853}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":2.389,"prompt_per_token_ms":2.389,"prompt_per_second":418.5851820845542,"predicted_n":14,"predicted_ms":18.995,"predicted_per_token_ms":1.3567857142857143,"predicted_per_second":737.0360621216109}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-plGK3up1v4ZJnZtd3c3udStq5KpmAzDF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":2.389,"prompt_per_token_ms":2.389,"prompt_per_second":418.5851820845542,"predicted_n":14,"predicted_ms":20.337,"predicted_per_token_ms":1.4526428571428571,"predicted_per_second":688.4004523774402}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"PV"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wKnt"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" PVQK"}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-d6FfkqxfGkBeMxcllZ3eOcHWDzkNhite","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":79.274,"prompt_per_token_ms":0.2469595015576324,"prompt_per_second":4049.2469157605265,"predicted_n":11,"predicted_ms":15.479,"predicted_per_token_ms":1.407181818181818,"predicted_per_second":710.6402222365786}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.067,"prompt_per_token_ms":1.067,"prompt_per_second":937.2071227741332,"predicted_n":7,"predicted_ms":3.773,"predicted_per_token_ms":0.539,"predicted_per_second":1855.287569573284}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-0JKfPVIWmOcBB26qGXCZWUwLSUl3ittt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.067,"prompt_per_token_ms":1.067,"prompt_per_second":937.2071227741332,"predicted_n":7,"predicted_ms":4.64,"predicted_per_token_ms":0.6628571428571428,"predicted_per_second":1508.6206896551726}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-tT5z6BhKBpnsKWtbj9kIeVfYmhZ5MKjW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":321,"prompt_ms":71.9,"prompt_per_token_ms":0.22398753894081,"prompt_per_second":4464.534075104311,"predicted_n":22,"predicted_ms":97.126,"predicted_per_token_ms":4.414818181818182,"predicted_per_second":226.509894364022}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.376,"prompt_per_token_ms":1.376,"prompt_per_second":726.7441860465117,"predicted_n":20,"predicted_ms":19.929,"predicted_per_token_ms":0.99645,"predicted_per_second":1003.5626473982638}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-BcyFUcg9QIeJRk51ZQG7ZeceSjSE0u8A","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"timings":{"prompt_n":1,"prompt_ms":1.376,"prompt_per_token_ms":1.376,"prompt_per_second":726.7441860465117,"predicted_n":20,"predicted_ms":20.005,"predicted_per_token_ms":1.0002499999999999,"predicted_per_second":999.750062484379}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-HiB49FvXarOrEGesBFVxRmTz7ONQFAEu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":70.825,"prompt_per_token_ms":0.2206386292834891,"prompt_per_second":4532.2979174020475,"predicted_n":14,"predicted_ms":96.572,"predicted_per_token_ms":6.898000000000001,"predicted_per_second":144.96955639315743}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-ogOyXqlou51fFQZGvL3UI4Aal4cuSbdu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.341,"prompt_per_token_ms":1.341,"prompt_per_second":745.7121551081283,"predicted_n":14,"predicted_ms":15.556,"predicted_per_token_ms":1.111142857142857,"predicted_per_second":899.9742864489587}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-tbteUbyPk1O4Iq954JNowm9VvqsEB3p8","timings":{"prompt_n":321,"prompt_ms":71.388,"prompt_per_token_ms":0.222392523364486,"prompt_per_second":4496.554042696252,"predicted_n":20,"predicted_ms":24.231,"predicted_per_token_ms":1.2115500000000001,"predicted_per_second":825.388964549544}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-pEtfoPUm6jhG4WqBs9VIuGymPnXjcUdb","timings":{"prompt_n":1,"prompt_ms":1.36,"prompt_per_token_ms":1.36,"prompt_per_second":735.2941176470588,"predicted_n":20,"predicted_ms":89.517,"predicted_per_token_ms":4.475849999999999,"predicted_per_second":223.421249595049}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685785,\"id\":\"chatcmpl-MqUkZD3ue9Nsj87uuA8UsUvuqs6Im2Ny\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":321,\"prompt_ms\":68.845,\"prompt_per_token_ms\":0.21447040498442368,\"prompt_per_second\":4662.647977340403,\"predicted_n\":21,\"predicted_ms\":24.477,\"predicted_per_token_ms\":1.1655714285714285,\"predicted_per_second\":857.948277975242}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798685785,\"id\":\"chatcmpl-mtLo3Xz8VzcFvtbCUB5asKw3oH8AH5gv\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":1,\"prompt_ms\":2.032,\"prompt_per_token_ms\":2.032,\"prompt_per_second\":492.1259842519685,\"predicted_n\":21,\"predicted_ms\":21.879,\"predicted_per_token_ms\":1.0418571428571428,\"predicted_per_second\":959.8244892362538}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-spqc68NynpkHCAdVNipkR5PVFJuhHCUP","timings":{"prompt_n":321,"prompt_ms":75.063,"prompt_per_token_ms":0.2338411214953271,"prompt_per_second":4276.407817433356,"predicted_n":18,"predicted_ms":20.095,"predicted_per_token_ms":1.1163888888888889,"predicted_per_second":895.7452102513064}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-8AHkuwBZATeyji7dkesKiaTJ57iKZjjK","timings":{"prompt_n":321,"prompt_ms":69.874,"prompt_per_token_ms":0.21767601246105917,"prompt_per_second":4593.983455934968,"predicted_n":1,"predicted_ms":0.054,"predicted_per_token_ms":0.054,"predicted_per_second":18518.51851851852}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-G5CbNAnHIs2YU6hpg1ITTfXotbDDTrmv","timings":{"prompt_n":1,"prompt_ms":1.665,"prompt_per_token_ms":1.665,"prompt_per_second":600.6006006006006,"predicted_n":10,"predicted_ms":79.644,"predicted_per_token_ms":7.9644,"predicted_per_second":125.55873637687709}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-Z0TVOcIeEOT8ahM3CX63MhzuYVR64sUU","timings":{"prompt_n":1,"prompt_ms":1.914,"prompt_per_token_ms":1.914,"prompt_per_second":522.466039707419,"predicted_n":12,"predicted_ms":11.947,"predicted_per_token_ms":0.9955833333333333,"predicted_per_second":1004.4362601489916}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-uzw8T09MTM8S7BJrQky5XJ4QZUENp20V","timings":{"prompt_n":1,"prompt_ms":1.034,"prompt_per_token_ms":1.034,"prompt_per_second":967.1179883945841,"predicted_n":10,"predicted_ms":8.027,"predicted_per_token_ms":0.8027,"predicted_per_second":1245.7954403886883}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-wPTaSsaJ529JP3Z2WUgQheHZgzguITqr","timings":{"prompt_n":1,"prompt_ms":0.515,"prompt_per_token_ms":0.515,"prompt_per_second":1941.7475728155339,"predicted_n":15,"predicted_ms":77.126,"predicted_per_token_ms":5.141733333333334,"predicted_per_second":194.48694344319682}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-dWyZjWuc5UeovMqkYUanmaVuykUAzYNx","timings":{"prompt_n":1,"prompt_ms":0.743,"prompt_per_token_ms":0.743,"prompt_per_second":1345.8950201884254,"predicted_n":8,"predicted_ms":2.947,"predicted_per_token_ms":0.368375,"predicted_per_second":2714.625042416016}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, tokens-unstreamed whole, empty-reply whole]
    role: control
    attempt: 0
    mode: whole
    tries: 2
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-Jlbe4GCOPpxQ0WxLCAT6SUd17cvDwCO5","timings":{"prompt_n":1,"prompt_ms":1.084,"prompt_per_token_ms":1.084,"prompt_per_second":922.5092250922509,"predicted_n":9,"predicted_ms":8.876,"predicted_per_token_ms":0.9862222222222221,"predicted_per_second":1013.9702568724651}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-iIWrCi6WRWeODEA0oTpj5LKhugrk0fik","timings":{"prompt_n":1,"prompt_ms":1.039,"prompt_per_token_ms":1.039,"prompt_per_second":962.4639076034649,"predicted_n":9,"predicted_ms":7.001,"predicted_per_token_ms":0.777888888888889,"predicted_per_second":1285.530638480217}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-BOpnsMENqtch2G2R5s661kX8zvnKwJbE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.46,"prompt_per_token_ms":1.46,"prompt_per_second":684.931506849315,"predicted_n":9,"predicted_ms":9.106,"predicted_per_token_ms":1.0117777777777777,"predicted_per_second":988.359323522952}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-xptIZaAmxBfpLobuCgAcy1RsQGIuJfcS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.123,"prompt_per_token_ms":1.123,"prompt_per_second":890.4719501335708,"predicted_n":9,"predicted_ms":8.259,"predicted_per_token_ms":0.9176666666666667,"predicted_per_second":1089.7203051216854}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-wZaMGaOOewCHslGzkQEKrZIxbXa2gMvR","timings":{"prompt_n":1,"prompt_ms":0.904,"prompt_per_token_ms":0.904,"prompt_per_second":1106.1946902654868,"predicted_n":9,"predicted_ms":6.863,"predicted_per_token_ms":0.7625555555555557,"predicted_per_second":1311.3798630336587}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-9MFDoLdxpHMbBtiGfeOnLE9CwjfpZgdt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.902,"prompt_per_token_ms":0.902,"prompt_per_second":1108.6474501108646,"predicted_n":9,"predicted_ms":8.348,"predicted_per_token_ms":0.9275555555555557,"predicted_per_second":1078.1025395304264}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.46,"prompt_per_token_ms":0.46,"prompt_per_second":2173.913043478261,"predicted_n":9,"predicted_ms":3.002,"predicted_per_token_ms":0.33355555555555555,"predicted_per_second":2998.001332445037}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-ZRxd7vM9Wz6Aqd2hr7bp60cQMhntl97S","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.46,"prompt_per_token_ms":0.46,"prompt_per_second":2173.913043478261,"predicted_n":9,"predicted_ms":3.009,"predicted_per_token_ms":0.3343333333333333,"predicted_per_second":2991.0269192422734}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798685784,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-Aq4nCFX8tFOctvq8ThfyPlBU5ohdEGrl","timings":{"prompt_n":321,"prompt_ms":66.019,"prompt_per_token_ms":0.2056666666666667,"prompt_per_second":4862.23662884927,"predicted_n":11,"predicted_ms":11.721,"predicted_per_token_ms":1.0655454545454546,"predicted_per_second":938.4864772630322}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798685784,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-8rWQfCnP77yJpg649q3q0h2Fc1xsv6f3","timings":{"prompt_n":1,"prompt_ms":1.708,"prompt_per_token_ms":1.708,"prompt_per_second":585.480093676815,"predicted_n":6,"predicted_ms":4.728,"predicted_per_token_ms":0.7879999999999999,"predicted_per_second":1269.0355329949239}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-olUw5fyB6U6xeUqGY7QpPwoCqqD9myI9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":321,"prompt_ms":67.382,"prompt_per_token_ms":0.2099127725856698,"prompt_per_second":4763.883529726039,"predicted_n":17,"predicted_ms":14.084,"predicted_per_token_ms":0.8284705882352941,"predicted_per_second":1207.0434535643285}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.802,"prompt_per_token_ms":1.802,"prompt_per_second":554.9389567147614,"predicted_n":10,"predicted_ms":9.24,"predicted_per_token_ms":0.924,"predicted_per_second":1082.2510822510824}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-DDBZyqMUnYLaU5eyOkgjmBCsdnjBTx7u","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":1,"prompt_ms":1.802,"prompt_per_token_ms":1.802,"prompt_per_second":554.9389567147614,"predicted_n":10,"predicted_ms":9.364,"predicted_per_token_ms":0.9364000000000001,"predicted_per_second":1067.9196924391285}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-xeaRBuVuvBc2NEBRib60pc5qJhTa2Eu6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.147,"prompt_per_token_ms":1.147,"prompt_per_second":871.8395815170009,"predicted_n":9,"predicted_ms":6.902,"predicted_per_token_ms":0.766888888888889,"predicted_per_second":1303.969863807592}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"id":"chatcmpl-Iakk3I9tFjyyEEsQo7s5BwEH5958mJAt","timings":{"prompt_n":321,"prompt_ms":69.309,"prompt_per_token_ms":0.21591588785046728,"prompt_per_second":4631.4331472103195,"predicted_n":35,"predicted_ms":34.578,"predicted_per_token_ms":0.9879428571428572,"predicted_per_second":1012.2042917461969}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798685783,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"id":"chatcmpl-O3tXkNHSwkjeJepDHhoIm1AbCvT8pyRN","timings":{"prompt_n":1,"prompt_ms":1.823,"prompt_per_token_ms":1.823,"prompt_per_second":548.5463521667581,"predicted_n":32,"predicted_ms":121.448,"predicted_per_token_ms":3.79525,"predicted_per_second":263.48725380409724}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-4RpJ5KVcquarVGzh4Wf2aOEZe4dffgjH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":1,"prompt_ms":1.72,"prompt_per_token_ms":1.72,"prompt_per_second":581.3953488372093,"predicted_n":35,"predicted_ms":104.56,"predicted_per_token_ms":2.9874285714285715,"predicted_per_second":334.73603672532516}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.852,"prompt_per_token_ms":1.852,"prompt_per_second":539.9568034557235,"predicted_n":32,"predicted_ms":21.764,"predicted_per_token_ms":0.680125,"predicted_per_second":1470.3179562580408}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685783,"id":"chatcmpl-m6QXtvYGFm2U3MSNJH8t9GcgWoVKogpP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.852,"prompt_per_token_ms":1.852,"prompt_per_second":539.9568034557235,"predicted_n":32,"predicted_ms":21.842,"predicted_per_token_ms":0.6825625,"predicted_per_second":1465.067301529164}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":166.914,"prompt_per_token_ms":0.5199813084112149,"prompt_per_second":1923.1460512599303,"predicted_n":32,"predicted_ms":26.396,"predicted_per_token_ms":0.824875,"predicted_per_second":1212.3048946810122}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-WIn9azV7PMqtvhFGPabvOD71A4ya1nie","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":166.914,"prompt_per_token_ms":0.5199813084112149,"prompt_per_second":1923.1460512599303,"predicted_n":32,"predicted_ms":26.5,"predicted_per_token_ms":0.828125,"predicted_per_second":1207.5471698113208}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":166.321,"prompt_per_token_ms":0.5181339563862928,"prompt_per_second":1930.0028258608354,"predicted_n":32,"predicted_ms":26.617,"predicted_per_token_ms":0.83178125,"predicted_per_second":1202.2391704549723}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-8PvrGMep7sVU6ZYnL55bKp7cdx29XcjM","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":166.321,"prompt_per_token_ms":0.5181339563862928,"prompt_per_second":1930.0028258608354,"predicted_n":32,"predicted_ms":26.681,"predicted_per_token_ms":0.83378125,"predicted_per_second":1199.3553465012556}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.856,"prompt_per_token_ms":0.856,"prompt_per_second":1168.2242990654206,"predicted_n":32,"predicted_ms":89.616,"predicted_per_token_ms":2.8005,"predicted_per_second":357.0790930191037}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-9K5GBLD2inB2myuprEgryWBJjgAmANq1","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":0.856,"prompt_per_token_ms":0.856,"prompt_per_second":1168.2242990654206,"predicted_n":32,"predicted_ms":89.715,"predicted_per_token_ms":2.80359375,"predicted_per_second":356.68505823998214}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\""}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\""}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-hr0k0HamwsXshYvdgDFmJPL2dT5iPaWp","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":338,"total_tokens":375},"timings":{"prompt_n":306,"prompt_ms":62.13,"prompt_per_token_ms":0.2030392156862745,"prompt_per_second":4925.156929019797,"predicted_n":37,"predicted_ms":30.34,"predicted_per_token_ms":0.82,"predicted_per_second":1219.5121951219514}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.696,"prompt_per_token_ms":0.696,"prompt_per_second":1436.7816091954023,"predicted_n":33,"predicted_ms":116.974,"predicted_per_token_ms":3.5446666666666666,"predicted_per_second":282.11397404551434}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-zlhDs6ZtqwUiMDN3iz5SFfJwJBYPatEG","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":338,"total_tokens":371},"timings":{"prompt_n":1,"prompt_ms":0.696,"prompt_per_token_ms":0.696,"prompt_per_second":1436.7816091954023,"predicted_n":33,"predicted_ms":117.098,"predicted_per_token_ms":3.5484242424242423,"predicted_per_second":281.81523168627984}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685788,"id":"chatcmpl-SFtAr4qmbFfGSSTPaFnCLXbfSrKj2GMB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":314,"prompt_ms":67.663,"prompt_per_token_ms":0.2154872611464968,"prompt_per_second":4640.645552222041,"predicted_n":35,"predicted_ms":51.094,"predicted_per_token_ms":1.4598285714285715,"predicted_per_second":685.0119387795045}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685788,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.831,"prompt_per_token_ms":0.831,"prompt_per_second":1203.369434416366,"predicted_n":32,"predicted_ms":19.907,"predicted_per_token_ms":0.62209375,"predicted_per_second":1607.4747576229468}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685789,"id":"chatcmpl-n8eIX5p41vLlTLBQCDIDSx5d707D9a7H","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":0.831,"prompt_per_token_ms":0.831,"prompt_per_second":1203.369434416366,"predicted_n":32,"predicted_ms":20.071,"predicted_per_token_ms":0.62721875,"predicted_per_second":1594.3400926710178}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-3juAoRWIX0JwovWU5lfnqd6flfxac3bT","timings":{"prompt_n":321,"prompt_ms":70.725,"prompt_per_token_ms":0.2203271028037383,"prompt_per_second":4538.706256627784,"predicted_n":18,"predicted_ms":17.69,"predicted_per_token_ms":0.9827777777777779,"predicted_per_second":1017.5240248728094}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-KJjmOuSQrJRPtEciDQv3PE8loVQgCmii","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":66.155,"prompt_per_token_ms":0.20609034267912774,"prompt_per_second":4852.240949285768,"predicted_n":27,"predicted_ms":24.45,"predicted_per_token_ms":0.9055555555555556,"predicted_per_second":1104.2944785276075}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-0oNUhvXXgdT8DYTubpa0t810z6YKDj0p","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.655,"prompt_per_token_ms":0.655,"prompt_per_second":1526.7175572519084,"predicted_n":14,"predicted_ms":82.718,"predicted_per_token_ms":5.908428571428572,"predicted_per_second":169.24974008075628}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}],"created":1798685787,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"id":"chatcmpl-6AUogtmfH1mwNJDbgTlmGK3m08OHVctJ","timings":{"prompt_n":321,"prompt_ms":64.916,"prompt_per_token_ms":0.20223052959501556,"prompt_per_second":4944.851808490973,"predicted_n":27,"predicted_ms":82.949,"predicted_per_token_ms":3.072185185185185,"predicted_per_second":325.5012115878431}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685787,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"id":"chatcmpl-5LRrgsz5YpUaLKN0GULRRw13B1OZwRbb","timings":{"prompt_n":1,"prompt_ms":1.246,"prompt_per_token_ms":1.246,"prompt_per_second":802.5682182985554,"predicted_n":14,"predicted_ms":15.137,"predicted_per_token_ms":1.0812142857142857,"predicted_per_second":924.8860408271123}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-6eA3xIQxgCj9EWJxz497aim9ouDNlbaj","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":64.004,"prompt_per_token_ms":0.1993894080996885,"prompt_per_second":5015.31154302856,"predicted_n":14,"predicted_ms":12.043,"predicted_per_token_ms":0.8602142857142857,"predicted_per_second":1162.5010379473554}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-0anQpcO7WOapp5HOeQb9GC9IxAfK7kqu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.514,"prompt_per_token_ms":0.514,"prompt_per_second":1945.5252918287938,"predicted_n":14,"predicted_ms":11.794,"predicted_per_token_ms":0.8424285714285714,"predicted_per_second":1187.044259793115}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thi"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rtee"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-utTblLJsOig4Swi1smQ8TrhxaUXUaIlc","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":338,"total_tokens":366},"timings":{"prompt_n":308,"prompt_ms":66.65,"prompt_per_token_ms":0.21639610389610392,"prompt_per_second":4621.155288822205,"predicted_n":28,"predicted_ms":103.452,"predicted_per_token_ms":3.694714285714286,"predicted_per_second":270.65692301743803}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-KsFZnfWmFuFTV3TlqKLUlmqKBzXviiJs","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.141,"prompt_per_token_ms":1.141,"prompt_per_second":876.4241893076248,"predicted_n":14,"predicted_ms":10.318,"predicted_per_token_ms":0.737,"predicted_per_second":1356.85210312076}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J2615D"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A21K"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A582"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5Q3KK"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM263"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZ7K"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z9"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5K1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK0K7K1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K07K"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5QZ35KK"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM2635KK"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZM5KK1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z95KK1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K15K"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"K1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5KK"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K5KK"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K15y"}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-ZnzabufvXEl7FuQ2M8DfEzpJcTtQC7EO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":74.21,"prompt_per_token_ms":0.23118380062305294,"prompt_per_second":4325.562592642501,"predicted_n":27,"predicted_ms":30.344,"predicted_per_token_ms":1.1238518518518519,"predicted_per_second":889.7969944634855}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J2615D"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A21K"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A582"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5Q3KK"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AM263"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AMZ7K"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4Z9"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4K7K1"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKZPQ5"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A1Z1K"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A5K1"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK0K7K1"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A58K07K"}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685787,"id":"chatcmpl-lag49hSF9iqESLDWh2wGjwbnZt2z474M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.733,"prompt_per_token_ms":0.733,"prompt_per_second":1364.256480218281,"predicted_n":14,"predicted_ms":10.395,"predicted_per_token_ms":0.7424999999999999,"predicted_per_second":1346.8013468013469}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" neighbo"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"urs"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compose"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" awkward"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pause"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-ihAo00JedIMsiLx7oqQY6TSqQmsNK8ar","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":71.655,"prompt_per_token_ms":0.22322429906542057,"prompt_per_second":4479.799037052543,"predicted_n":27,"predicted_ms":26.448,"predicted_per_token_ms":0.9795555555555556,"predicted_per_second":1020.8711433756806}}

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
    body: '{"model": "scripted", "stop": ["k", "w", "game opens on a song that the neighbours composed for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xttsp5jmqteukuwgkb7w7v5fccccccccccccccccccccccansqfnc7awqtlolzuappwzeq7iccccccccccccccccccccccwab7g5pyxlbpo7p65l67cnzoyarrrrrrrrrrrrrrrrrrrrrrj6ixllrmazlyue636hc3ulb3msbbbbbbbbbbbbbbbbbbbbbbugqc6yhapu5k77qyfv7lzv62aw3333333333333333333333zftm6nj73hmmr24qxnouyfbg7mrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" neighbo"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"urs"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" compose"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.597,"prompt_per_token_ms":1.597,"prompt_per_second":626.1740763932373,"predicted_n":22,"predicted_ms":13.983,"predicted_per_token_ms":0.6355909090909091,"predicted_per_second":1573.3390545662592}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-PKGHj3lfjOKZ9hmUi1yjvibWVTAftTls","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":1,"prompt_ms":1.597,"prompt_per_token_ms":1.597,"prompt_per_second":626.1740763932373,"predicted_n":22,"predicted_ms":14.061,"predicted_per_token_ms":0.6391363636363636,"predicted_per_second":1564.6113363203185}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-GTFw2OMr833pIvE07y5PhIl7HIVugB3W","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364},"timings":{"prompt_n":321,"prompt_ms":72.75,"prompt_per_token_ms":0.2266355140186916,"prompt_per_second":4412.371134020618,"predicted_n":26,"predicted_ms":30.074,"predicted_per_token_ms":1.1566923076923077,"predicted_per_second":864.5341490988893}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.523,"prompt_per_token_ms":1.523,"prompt_per_second":656.5988181221275,"predicted_n":23,"predicted_ms":92.854,"predicted_per_token_ms":4.0371304347826085,"predicted_per_second":247.7006914080169}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685784,"id":"chatcmpl-Wcs8vELmMufQ42v33M593SPaqM0QBy0o","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":1,"prompt_ms":1.523,"prompt_per_token_ms":1.523,"prompt_per_second":656.5988181221275,"predicted_n":23,"predicted_ms":93.773,"predicted_per_token_ms":4.077086956521739,"predicted_per_second":245.27315965149887}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798685784,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-1isUxLIIwlx9uY5KPpqVsPe6RAxY31AV","timings":{"prompt_n":321,"prompt_ms":67.778,"prompt_per_token_ms":0.21114641744548288,"prompt_per_second":4736.050045737555,"predicted_n":20,"predicted_ms":21.962,"predicted_per_token_ms":1.0981,"predicted_per_second":910.6638739641198}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-xXJmdGPIN7Aqw4uXW4TrUNWhINgkemcW","timings":{"prompt_n":1,"prompt_ms":1.131,"prompt_per_token_ms":1.131,"prompt_per_second":884.1732979664014,"predicted_n":12,"predicted_ms":93.875,"predicted_per_token_ms":7.822916666666667,"predicted_per_second":127.8295605858855}}'
- stopcheck:
    cells: [counted-to-the-end stream]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-QTFuiaj66WexHtj1SftnOD73UIVqZRpV","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":1,"prompt_ms":1.295,"prompt_per_token_ms":1.295,"prompt_per_second":772.2007722007722,"predicted_n":27,"predicted_ms":17.731,"predicted_per_token_ms":0.6567037037037038,"predicted_per_second":1522.7567537081945}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798685785,"id":"chatcmpl-Mg5ilWvfXgnafBnEX3tAlVaVA40MC2CJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798685785,"id":"chatcmpl-Mg5ilWvfXgnafBnEX3tAlVaVA40MC2CJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798685785,"id":"chatcmpl-Mg5ilWvfXgnafBnEX3tAlVaVA40MC2CJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":321,"prompt_ms":71.072,"prompt_per_token_ms":0.22140809968847353,"prompt_per_second":4516.546600630347,"predicted_n":2,"predicted_ms":2.38,"predicted_per_token_ms":1.19,"predicted_per_second":840.3361344537816}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-gx9Wh1NZUEjzFEsTxLGOL12GjBdp8pdo","timings":{"prompt_n":1,"prompt_ms":1.413,"prompt_per_token_ms":1.413,"prompt_per_second":707.7140835102618,"predicted_n":9,"predicted_ms":9.89,"predicted_per_token_ms":1.098888888888889,"predicted_per_second":910.010111223458}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798685785,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-ZHFQauHWm64unIA8aKnyxPEreD4WWhSv","timings":{"prompt_n":1,"prompt_ms":1.09,"prompt_per_token_ms":1.09,"prompt_per_second":917.4311926605504,"predicted_n":2,"predicted_ms":0.782,"predicted_per_token_ms":0.391,"predicted_per_second":2557.544757033248}}'
...
