# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: llama-cpp, protocol: openai-chat, model: scripted, version: b6191, scripted: true, recorded_at: '2026-12-30T09:58:11Z', release: 4}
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
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
      backing: {prefix-leaked: 1}
    empty-stream stream 0 streamed:
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
      varies: {cell: empty-stream stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir"],"modes":["stream"]}'}
    empty-stream stream 0 list-order:
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - [hir, 'Count: one two three four five six seven eight nine ten eleven twelve thi']
      varies: {cell: empty-stream stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["hir","Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 several-stops:
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi']
      varies: {cell: empty-stream stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 inside-token:
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir]
      varies: {cell: empty-stream stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a"},{"bytes":"206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"20746869"},{"bytes":"72746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir"],"modes":["stream"]}'}
    empty-stream stream 0 stop-text:
      fingerprint: 2dbf531106b7
      recording: 0
      way: scripted
      stops:
      - [D1504BA10JA471A4P2JJAK152AKQ6JA3Q8A3J6J0AJQMP4A0Q0JA4J0AJZJ6J0A47JZ6JA4PQ, PQ2]
      varies: {cell: empty-stream stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"443135303442"},{"bytes":"4131304a"},{"bytes":"41343731"},{"bytes":"413450324a4a"},{"bytes":"414b313532"},{"bytes":"414b51364a"},{"bytes":"41335138"},{"bytes":"41334a364a30"},{"bytes":"414a514d5034"},{"bytes":"413051304a"},{"bytes":"41344a30"},{"bytes":"414a5a4a364a30"},{"bytes":"4134374a5a364a"},{"bytes":"4134505132344a4a"},{"bytes":"30"},{"bytes":"414b313532344a4a"},{"bytes":"30"},{"bytes":"414b514b344a4a30"},{"bytes":"41335138344a4a30"},{"bytes":"41334a364a30344a"},{"bytes":"4a30"},{"bytes":"414a514d50344a4a"},{"bytes":"30"},{"bytes":"413051304a344a4a"},{"bytes":"30"},{"bytes":"4134374a303479"}],"stop":["D1504BA10JA471A4P2JJAK152AKQ6JA3Q8A3J6J0AJQMP4A0Q0JA4J0AJZJ6J0A47JZ6JA4PQ","PQ2"],"modes":["stream"]}'}
    earliest-of-three stream:
      fingerprint: 9caa6973c5b0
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-qQriLa6ZIqN3joCrDVn4DJarx1GWz1vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":321,"prompt_ms":73.073,"prompt_per_token_ms":0.2276417445482866,"prompt_per_second":4392.867406566037,"predicted_n":16,"predicted_ms":15.784,"predicted_per_token_ms":0.9865,"predicted_per_second":1013.6847440446021}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.068,"prompt_per_token_ms":1.068,"prompt_per_second":936.3295880149813,"predicted_n":12,"predicted_ms":9.174,"predicted_per_token_ms":0.7645,"predicted_per_second":1308.0444735120996}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-HSSJATrlBVani9mdnQDsoRgziiUw3ypE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":1.068,"prompt_per_token_ms":1.068,"prompt_per_second":936.3295880149813,"predicted_n":12,"predicted_ms":9.178,"predicted_per_token_ms":0.7648333333333334,"predicted_per_second":1307.4743952930921}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}],"created":1798624700,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"id":"chatcmpl-s1n2HBMZqCxacDlhuyaTHfx6SRrr4k3Z","timings":{"prompt_n":321,"prompt_ms":76.362,"prompt_per_token_ms":0.2378878504672897,"prompt_per_second":4203.661507032293,"predicted_n":16,"predicted_ms":16.009,"predicted_per_token_ms":1.0005625,"predicted_per_second":999.4378162283715}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"the end of it, then 1x5 at the cafe and EN"}}],"created":1798624700,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-nRtBjtpN231rYBUaelekYcDoMQeTla9N","timings":{"prompt_n":1,"prompt_ms":0.758,"prompt_per_token_ms":0.758,"prompt_per_second":1319.2612137203166,"predicted_n":12,"predicted_ms":5.431,"predicted_per_token_ms":0.45258333333333334,"predicted_per_second":2209.5378383354814}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":80.187,"prompt_per_token_ms":0.249803738317757,"prompt_per_second":4003.142654046167,"predicted_n":12,"predicted_ms":87.659,"predicted_per_token_ms":7.304916666666667,"predicted_per_second":136.89410100503085}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-z2zgfM8cWiTE3JYR8k08y1Xjb6z1V5vA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":321,"prompt_ms":80.187,"prompt_per_token_ms":0.249803738317757,"prompt_per_second":4003.142654046167,"predicted_n":12,"predicted_ms":87.665,"predicted_per_token_ms":7.305416666666667,"predicted_per_second":136.88473164889066}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.798,"prompt_per_token_ms":0.798,"prompt_per_second":1253.1328320802004,"predicted_n":12,"predicted_ms":7.063,"predicted_per_token_ms":0.5885833333333333,"predicted_per_second":1698.9947614328191}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-dzBIoF29T3GRsBLfC4SDrFYFH76WN3JZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":0.798,"prompt_per_token_ms":0.798,"prompt_per_second":1253.1328320802004,"predicted_n":12,"predicted_ms":7.067,"predicted_per_token_ms":0.5889166666666666,"predicted_per_second":1698.0331116456769}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.745,"prompt_per_token_ms":0.745,"prompt_per_second":1342.2818791946308,"predicted_n":12,"predicted_ms":81.785,"predicted_per_token_ms":6.815416666666667,"predicted_per_second":146.72617228098062}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-aKfcQ354ZDD7usp6BNL4U7tWif8NfOXx","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":0.745,"prompt_per_token_ms":0.745,"prompt_per_second":1342.2818791946308,"predicted_n":12,"predicted_ms":81.845,"predicted_per_token_ms":6.820416666666667,"predicted_per_second":146.61860834504245}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDING"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-quisFiuNeEtJf8ACV7bRGkuBqfIiKON3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":311,"prompt_ms":71.656,"prompt_per_token_ms":0.23040514469453377,"prompt_per_second":4340.180864128614,"predicted_n":15,"predicted_ms":103.275,"predicted_per_token_ms":6.885000000000001,"predicted_per_second":145.24328249818444}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.195,"prompt_per_token_ms":1.195,"prompt_per_second":836.8200836820083,"predicted_n":11,"predicted_ms":7.919,"predicted_per_token_ms":0.7199090909090908,"predicted_per_second":1389.0642757923981}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-hxrt8p17hzeQZgqZmWIfpL4b7CQbVKzm","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":1.195,"prompt_per_token_ms":1.195,"prompt_per_second":836.8200836820083,"predicted_n":11,"predicted_ms":8.108,"predicted_per_token_ms":0.7370909090909091,"predicted_per_second":1356.684755796744}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-200LrHalBYQ2tcLgKQ8BLuP4Z2DLw0V0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":311,"prompt_ms":88.652,"prompt_per_token_ms":0.28505466237942123,"prompt_per_second":3508.0990840590175,"predicted_n":17,"predicted_ms":13.74,"predicted_per_token_ms":0.808235294117647,"predicted_per_second":1237.2634643377003}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ENDIN"}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":311,"prompt_ms":72.182,"prompt_per_token_ms":0.23209646302250805,"prompt_per_second":4308.553378958743,"predicted_n":13,"predicted_ms":12.088,"predicted_per_token_ms":0.9298461538461538,"predicted_per_second":1075.4467240238255}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-HbjFdUym7vTR3QyuSpPfNA0F1nEveLS8","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"timings":{"prompt_n":311,"prompt_ms":72.182,"prompt_per_token_ms":0.23209646302250805,"prompt_per_second":4308.553378958743,"predicted_n":13,"predicted_ms":12.103,"predicted_per_token_ms":0.9309999999999999,"predicted_per_second":1074.1138560687434}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENENDIN"}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":311,"prompt_ms":71.501,"prompt_per_token_ms":0.22990675241157557,"prompt_per_second":4349.589516230542,"predicted_n":12,"predicted_ms":83.219,"predicted_per_token_ms":6.934916666666666,"predicted_per_second":144.1978394357058}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-XpEZf9lr8ULiLWJCG15wc4ya41A6fCYq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":311,"prompt_ms":71.501,"prompt_per_token_ms":0.22990675241157557,"prompt_per_second":4349.589516230542,"predicted_n":12,"predicted_ms":83.296,"predicted_per_token_ms":6.941333333333334,"predicted_per_second":144.0645409143296}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798624700,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"G"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENDING"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" again"}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-UA9MvaccBM4FrwdsfwNawo0X9o6cUxDl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":338,"total_tokens":359},"timings":{"prompt_n":311,"prompt_ms":115.709,"prompt_per_token_ms":0.37205466237942125,"prompt_per_second":2687.7770959908044,"predicted_n":21,"predicted_ms":105.602,"predicted_per_token_ms":5.028666666666667,"predicted_per_second":198.85987007821822}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1x5"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafe"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"E"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"N"}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.17,"prompt_per_token_ms":1.17,"prompt_per_second":854.7008547008547,"predicted_n":17,"predicted_ms":26.336,"predicted_per_token_ms":1.5491764705882352,"predicted_per_second":645.5042527339003}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-a0zEJnbvx97RhNnRNmgcHJavIqDdzfd0","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":1,"prompt_ms":1.17,"prompt_per_token_ms":1.17,"prompt_per_second":854.7008547008547,"predicted_n":17,"predicted_ms":26.373,"predicted_per_token_ms":1.5513529411764706,"predicted_per_second":644.5986425510939}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798624700,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"P"}}],"created":1798624701,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here,"}}],"created":1798624701,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSLQSP"}}],"created":1798624701,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UgUiZ"}}],"created":1798624701,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-hrXbVBAYcnL1bDhYemfk4DcG0RP4Ywti","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":338,"total_tokens":354},"timings":{"prompt_n":320,"prompt_ms":86.904,"prompt_per_token_ms":0.271575,"prompt_per_second":3682.224063334254,"predicted_n":16,"predicted_ms":16.356,"predicted_per_token_ms":1.02225,"predicted_per_second":978.2342871117631}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"the"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eZW"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oY"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it,"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" theZ"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" JxK"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ut"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" VUYe"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" UZW"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" MSMSLQS"}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":3.038,"prompt_per_token_ms":3.038,"prompt_per_second":329.1639236339697,"predicted_n":12,"predicted_ms":19.86,"predicted_per_token_ms":1.655,"predicted_per_second":604.2296072507553}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624701,"id":"chatcmpl-WuBuS6QDpKlkt8prBAJWIp7T6ju6APYl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":1,"prompt_ms":3.038,"prompt_per_token_ms":3.038,"prompt_per_second":329.1639236339697,"predicted_n":12,"predicted_ms":19.967,"predicted_per_token_ms":1.6639166666666665,"predicted_per_second":600.9916361997296}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-KZHdb3BHrIcdxhEFCYseO1fZGfVhpKTm","timings":{"prompt_n":321,"prompt_ms":73.555,"prompt_per_token_ms":0.22914330218068538,"prompt_per_second":4364.081299707701,"predicted_n":15,"predicted_ms":86.209,"predicted_per_token_ms":5.7472666666666665,"predicted_per_second":173.9957545035901}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The Answer is no, Answer no, answer: maybe so, final"}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-k3IwWmfy40zqPaFULmOZNZEufvnESoTJ","timings":{"prompt_n":1,"prompt_ms":0.722,"prompt_per_token_ms":0.722,"prompt_per_second":1385.0415512465374,"predicted_n":11,"predicted_ms":6.296,"predicted_per_token_ms":0.5723636363636364,"predicted_per_second":1747.1410419313847}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"User:"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-C53DDO238DTqmlyuaPhpoKaUoyLGmmjT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":75.66,"prompt_per_token_ms":0.23570093457943925,"prompt_per_second":4242.664551942903,"predicted_n":19,"predicted_ms":91.895,"predicted_per_token_ms":4.83657894736842,"predicted_per_second":206.75771260677948}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.914,"prompt_per_token_ms":0.914,"prompt_per_second":1094.0919037199124,"predicted_n":15,"predicted_ms":10.432,"predicted_per_token_ms":0.6954666666666667,"predicted_per_second":1437.883435582822}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-P7LKUjkXmTuuD4reYI4ixKODdzWVA1v4","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.914,"prompt_per_token_ms":0.914,"prompt_per_second":1094.0919037199124,"predicted_n":15,"predicted_ms":10.571,"predicted_per_token_ms":0.7047333333333333,"predicted_per_second":1418.976444991013}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}],"created":1798624698,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"id":"chatcmpl-jMqrzZp2jZRXKTtaZ393IOOVi0EeIB2U","timings":{"prompt_n":321,"prompt_ms":104.431,"prompt_per_token_ms":0.3253302180685358,"prompt_per_second":3073.7999253095345,"predicted_n":19,"predicted_ms":123.276,"predicted_per_token_ms":6.48821052631579,"predicted_per_second":154.12570167753657}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"theEND and STOPS, a User: with two words\n**User:** not yet,"}}],"created":1798624698,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-0AwSSEX3KTUI2yfJvaGpUwdPOBHNZ6Va","timings":{"prompt_n":1,"prompt_ms":1.119,"prompt_per_token_ms":1.119,"prompt_per_second":893.6550491510277,"predicted_n":15,"predicted_ms":9.951,"predicted_per_token_ms":0.6634,"predicted_per_second":1507.386192342478}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":97.017,"prompt_per_token_ms":0.3022336448598131,"prompt_per_second":3308.698475524908,"predicted_n":15,"predicted_ms":24.646,"predicted_per_token_ms":1.6430666666666667,"predicted_per_second":608.6180313235413}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-SBPbwwIfQW33wxusOvgwrDuGLS59faaJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":321,"prompt_ms":97.017,"prompt_per_token_ms":0.3022336448598131,"prompt_per_second":3308.698475524908,"predicted_n":15,"predicted_ms":24.688,"predicted_per_token_ms":1.6458666666666666,"predicted_per_second":607.5826312378484}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.075,"prompt_per_token_ms":1.075,"prompt_per_second":930.232558139535,"predicted_n":15,"predicted_ms":10.303,"predicted_per_token_ms":0.6868666666666667,"predicted_per_second":1455.886634960691}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-88ULZ99BJfPuyUrMpUEgi7FyKmxeqJbZ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":1.075,"prompt_per_token_ms":1.075,"prompt_per_second":930.232558139535,"predicted_n":15,"predicted_ms":10.32,"predicted_per_token_ms":0.6880000000000001,"predicted_per_second":1453.4883720930231}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.677,"prompt_per_token_ms":0.677,"prompt_per_second":1477.1048744460857,"predicted_n":15,"predicted_ms":109.493,"predicted_per_token_ms":7.299533333333333,"predicted_per_second":136.99505904487046}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-6eNESUWduFaXypUyV8uhRR2mdtVLKhB5","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.677,"prompt_per_token_ms":0.677,"prompt_per_second":1477.1048744460857,"predicted_n":15,"predicted_ms":109.51,"predicted_per_token_ms":7.300666666666667,"predicted_per_second":136.97379234773078}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nUser:"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-cOlNnGMmyGGd9TyGhAsL2zqJeEhn5LrH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":308,"prompt_ms":99.517,"prompt_per_token_ms":0.32310714285714287,"prompt_per_second":3094.948601746435,"predicted_n":18,"predicted_ms":11.774,"predicted_per_token_ms":0.6541111111111111,"predicted_per_second":1528.7922541192459}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-9U3uSRzmojnXEGNBngNsppRFS1GRnA8z","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.54,"prompt_per_token_ms":0.54,"prompt_per_second":1851.8518518518517,"predicted_n":14,"predicted_ms":86.657,"predicted_per_token_ms":6.189785714285714,"predicted_per_second":161.5564812998373}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":":"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yes"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-HEMbmo2i43hEgzegFlTTrGJSkorpAXaN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":307,"prompt_ms":71.216,"prompt_per_token_ms":0.23197394136807817,"prompt_per_second":4310.829027184903,"predicted_n":23,"predicted_ms":26.454,"predicted_per_token_ms":1.1501739130434783,"predicted_per_second":869.4337340288803}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"theEND"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" STOPS,"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" words"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**User:"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" not"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" yet,"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"U"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"r"}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.574,"prompt_per_token_ms":1.574,"prompt_per_second":635.3240152477763,"predicted_n":19,"predicted_ms":24.091,"predicted_per_token_ms":1.2679473684210527,"predicted_per_second":788.6762691461541}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-EeErOhAXz8lv8PTa8QjHxY3MWqIg3L1E","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":1,"prompt_ms":1.574,"prompt_per_token_ms":1.574,"prompt_per_second":635.3240152477763,"predicted_n":19,"predicted_ms":24.103,"predicted_per_token_ms":1.268578947368421,"predicted_per_second":788.2836161473675}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Z413F"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy14"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cm231"}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-2SOvRlOsDhN6bG6VnpqCvHLGCNSWY5ax","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":321,"prompt_ms":89.533,"prompt_per_token_ms":0.2789190031152648,"prompt_per_second":3585.2702355556053,"predicted_n":19,"predicted_ms":25.264,"predicted_per_token_ms":1.3296842105263158,"predicted_per_second":752.0582647245092}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5h1JKG"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Can0"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CVXLQV,"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Ca"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CZ413F"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C6i5h"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C562"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"C62304"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**Z413F"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"**"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cn25"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Cy15,"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"B"}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.785,"prompt_per_token_ms":0.785,"prompt_per_second":1273.8853503184712,"predicted_n":15,"predicted_ms":6.327,"predicted_per_token_ms":0.4218,"predicted_per_second":2370.791844476055}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-C9KQZhE7r1RoQccJWaF7qYQKc8K73hBH","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"timings":{"prompt_n":1,"prompt_ms":0.785,"prompt_per_token_ms":0.785,"prompt_per_second":1273.8853503184712,"predicted_n":15,"predicted_ms":6.342,"predicted_per_token_ms":0.42279999999999995,"predicted_per_second":2365.1844843897825}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-uLwfV6LSKam7IQv6P8Qj4Ut3ZVSdnFKb","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":74.395,"prompt_per_token_ms":0.2317601246105919,"prompt_per_second":4314.806102560656,"predicted_n":14,"predicted_ms":13.157,"predicted_per_token_ms":0.9397857142857143,"predicted_per_second":1064.0723569202705}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Tom"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" &"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Jerry"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" reach"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"of"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" path"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:"}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.973,"prompt_per_token_ms":0.973,"prompt_per_second":1027.749229188078,"predicted_n":11,"predicted_ms":10.393,"predicted_per_token_ms":0.9448181818181819,"predicted_per_second":1058.4046954681035}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-eyvNHi60wWzkMTXEdnoCnncUSEVMnpeo","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":1,"prompt_ms":0.973,"prompt_per_token_ms":0.973,"prompt_per_second":1027.749229188078,"predicted_n":11,"predicted_ms":10.539,"predicted_per_token_ms":0.9580909090909091,"predicted_per_second":1043.7422905398994}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":338,"total_tokens":351},"id":"chatcmpl-HvW319RyRspPVwu1bf4QJJUqdbBrC9FD","timings":{"prompt_n":321,"prompt_ms":74.169,"prompt_per_token_ms":0.23105607476635512,"prompt_per_second":4327.953727298467,"predicted_n":13,"predicted_ms":11.031,"predicted_per_token_ms":0.8485384615384616,"predicted_per_second":1178.4969631039796}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Use this or that one here: x"}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-5s3quZi37PUlxchhBsiMBO9Oec1y8ytT","timings":{"prompt_n":1,"prompt_ms":0.954,"prompt_per_token_ms":0.954,"prompt_per_second":1048.2180293501049,"predicted_n":9,"predicted_ms":6.344,"predicted_per_token_ms":0.7048888888888889,"predicted_per_second":1418.6633039092053}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終終了で\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"す\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" more\"}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624693,\"id\":\"chatcmpl-EGLwGdLuQd3WPMFCCKpR5b1JCzyUSoXj\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":8,\"prompt_tokens\":338,\"total_tokens\":346},\"timings\":{\"prompt_n\":321,\"prompt_ms\":74.457,\"prompt_per_token_ms\":0.23195327102803737,\"prompt_per_second\":4311.213183448165,\"predicted_n\":8,\"predicted_ms\":7.249,\"predicted_per_token_ms\":0.906125,\"predicted_per_second\":1103.6004966202236}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"Grüße,\"}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" café\"}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \U0001F30A\"}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" これで終\"}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.012,\"prompt_per_token_ms\":1.012,\"prompt_per_second\":988.1422924901186,\"predicted_n\":4,\"predicted_ms\":2.581,\"predicted_per_token_ms\":0.64525,\"predicted_per_second\":1549.7869043006588}}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624693,\"id\":\"chatcmpl-ANpGawIcoPFp3tJERhGriC8UWIir9Fi3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":4,\"prompt_tokens\":338,\"total_tokens\":342},\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.012,\"prompt_per_token_ms\":1.012,\"prompt_per_second\":988.1422924901186,\"predicted_n\":4,\"predicted_ms\":2.589,\"predicted_per_token_ms\":0.64725,\"predicted_per_second\":1544.9980687524142}}\n\ndata: [DONE]\n\n"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a café \U0001F30A\"}}],\"created\":1798624693,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":13,\"prompt_tokens\":338,\"total_tokens\":351},\"id\":\"chatcmpl-5PswLiVQInum4dnmktAayPpEB9E9lnlL\",\"timings\":{\"prompt_n\":321,\"prompt_ms\":80.672,\"prompt_per_token_ms\":0.25131464174454826,\"prompt_per_second\":3979.075763585879,\"predicted_n\":13,\"predicted_ms\":12.744,\"predicted_per_token_ms\":0.9803076923076923,\"predicted_per_second\":1020.0878844946641}}"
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
      string: "{\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":\"The END of the day in 日本 \U0001F30A is a caf\"}}],\"created\":1798624693,\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion\",\"usage\":{\"completion_tokens\":12,\"prompt_tokens\":338,\"total_tokens\":350},\"id\":\"chatcmpl-4rqVIynhMz47RHHMR8wgNNJMMLZE6ZUq\",\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.104,\"prompt_per_token_ms\":1.104,\"prompt_per_second\":905.7971014492753,\"predicted_n\":12,\"predicted_ms\":10.905,\"predicted_per_token_ms\":0.90875,\"predicted_per_second\":1100.4126547455296}}"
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eat)"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-obBzh8dDFtyT95u7bjOlIqwMQc7CCI5g","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":321,"prompt_ms":118.73,"prompt_per_token_ms":0.3698753894080997,"prompt_per_second":2703.6132401246523,"predicted_n":35,"predicted_ms":189.495,"predicted_per_token_ms":5.414142857142857,"predicted_per_second":184.70144330984988}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"First"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed),"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" second"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" (the"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" quick"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" brown"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fox"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jumps"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" over"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lazy"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" runs"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.929,"prompt_per_token_ms":0.929,"prompt_per_second":1076.4262648008612,"predicted_n":32,"predicted_ms":26.434,"predicted_per_token_ms":0.8260625,"predicted_per_second":1210.5621548006354}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-yu6MB51AL3GSYWaHLVlzhwdpLNhARZPq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":0.929,"prompt_per_token_ms":0.929,"prompt_per_second":1076.4262648008612,"predicted_n":32,"predicted_ms":26.439,"predicted_per_token_ms":0.82621875,"predicted_per_second":1210.333219864594}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-jazz"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rests"}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-UupTvLRQ7UBKCNiPBiII4vB0aoL2TQDE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":321,"prompt_ms":75.763,"prompt_per_token_ms":0.23602180685358257,"prompt_per_second":4236.896638200705,"predicted_n":9,"predicted_ms":9.824,"predicted_per_token_ms":1.0915555555555556,"predicted_per_second":916.1237785016286}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" band"}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with:"}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nu-"}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.389,"prompt_per_token_ms":1.389,"prompt_per_second":719.9424046076314,"predicted_n":5,"predicted_ms":4.742,"predicted_per_token_ms":0.9484,"predicted_per_second":1054.407423028258}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-bxaFmr3lCx9PSrps5BndB7qLPkQJqVyl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":5,"prompt_tokens":338,"total_tokens":343},"timings":{"prompt_n":1,"prompt_ms":1.389,"prompt_per_token_ms":1.389,"prompt_per_second":719.9424046076314,"predicted_n":5,"predicted_ms":4.908,"predicted_per_token_ms":0.9816,"predicted_per_second":1018.7449062754685}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-W8IjbeajT6vtCuscf0WuKiV6vL2Yl4P3","timings":{"prompt_n":321,"prompt_ms":90.852,"prompt_per_token_ms":0.28302803738317756,"prompt_per_second":3533.2188614449874,"predicted_n":15,"predicted_ms":86.191,"predicted_per_token_ms":5.746066666666667,"predicted_per_second":174.03209151767587}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run this:\n```\nprint(\"not e"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-r6hDhIxKC5oHWLiXvMapvbbVFlwLM7qH","timings":{"prompt_n":1,"prompt_ms":75.712,"prompt_per_token_ms":75.712,"prompt_per_second":13.207945900253591,"predicted_n":8,"predicted_ms":6.784,"predicted_per_token_ms":0.848,"predicted_per_second":1179.245283018868}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-hrbMTa8yxHANNsnbPFVJ4KGTnoplpr4y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":73.387,"prompt_per_token_ms":0.22861993769470404,"prompt_per_second":4374.071702072574,"predicted_n":11,"predicted_ms":9.613,"predicted_per_token_ms":0.8739090909090909,"predicted_per_second":1144.2837823780299}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":130.709,"prompt_per_token_ms":0.4071931464174455,"prompt_per_second":2455.8370119884626,"predicted_n":7,"predicted_ms":7.201,"predicted_per_token_ms":1.0287142857142857,"predicted_per_second":972.087210109707}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-SJpPJ8pev9HPGYvjUds1iQIMg7P7S8ig","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":130.709,"prompt_per_token_ms":0.4071931464174455,"prompt_per_second":2455.8370119884626,"predicted_n":7,"predicted_ms":7.235,"predicted_per_token_ms":1.0335714285714286,"predicted_per_second":967.5190048375949}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-ha-ha-ho and went home"}}],"created":1798624699,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-rO854HOsxMQLLsocl2XlM0EpfLCWmP5t","timings":{"prompt_n":321,"prompt_ms":90.007,"prompt_per_token_ms":0.2803956386292835,"prompt_per_second":3566.3892808337127,"predicted_n":11,"predicted_ms":81.948,"predicted_per_token_ms":7.4498181818181815,"predicted_per_second":134.23146385512766}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"They all laughed and said:ha-"}}],"created":1798624699,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"id":"chatcmpl-LovVat2qV1UB3f4IjjyiQNqz2KwoJx8W","timings":{"prompt_n":1,"prompt_ms":1.011,"prompt_per_token_ms":1.011,"prompt_per_second":989.1196834817014,"predicted_n":7,"predicted_ms":5.876,"predicted_per_token_ms":0.8394285714285715,"predicted_per_second":1191.2865895166779}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":74.108,"prompt_per_token_ms":0.2308660436137072,"prompt_per_second":4331.5161655961565,"predicted_n":7,"predicted_ms":5.987,"predicted_per_token_ms":0.8552857142857143,"predicted_per_second":1169.1999331885752}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-PikmVXpdN6C1HQDy0YQ70Ug49EAW0mIK","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":321,"prompt_ms":74.108,"prompt_per_token_ms":0.2308660436137072,"prompt_per_second":4331.5161655961565,"predicted_n":7,"predicted_ms":6.13,"predicted_per_token_ms":0.8757142857142857,"predicted_per_second":1141.9249592169656}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.166,"prompt_per_token_ms":1.166,"prompt_per_second":857.6329331046313,"predicted_n":7,"predicted_ms":5.311,"predicted_per_token_ms":0.7587142857142857,"predicted_per_second":1318.0192054227075}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-JTtd7RllquuoKECkqbPOqniPCb4ARxvO","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.166,"prompt_per_token_ms":1.166,"prompt_per_second":857.6329331046313,"predicted_n":7,"predicted_ms":5.403,"predicted_per_token_ms":0.7718571428571428,"predicted_per_second":1295.5765315565427}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-"}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.76,"prompt_per_token_ms":0.76,"prompt_per_second":1315.7894736842104,"predicted_n":7,"predicted_ms":80.275,"predicted_per_token_ms":11.467857142857143,"predicted_per_second":87.20024914356897}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-1hAVJTxx8lOcxQaF2MCCWZVRNTbclTM6","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":0.76,"prompt_per_token_ms":0.76,"prompt_per_second":1315.7894736842104,"predicted_n":7,"predicted_ms":80.491,"predicted_per_token_ms":11.498714285714286,"predicted_per_second":86.9662446733175}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-ha-ha-ho"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-syJ9it8fpV4LbX3x8tfDTJmsujG3QgWi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":316,"prompt_ms":74.205,"prompt_per_token_ms":0.23482594936708862,"prompt_per_second":4258.473148709656,"predicted_n":10,"predicted_ms":10.33,"predicted_per_token_ms":1.033,"predicted_per_second":968.054211035818}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.922,"prompt_per_token_ms":1.922,"prompt_per_second":520.2913631633716,"predicted_n":6,"predicted_ms":6.288,"predicted_per_token_ms":1.048,"predicted_per_second":954.1984732824427}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-K4WvntPzjWmr392FHrRQGRbbeg1YuChk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"timings":{"prompt_n":1,"prompt_ms":1.922,"prompt_per_token_ms":1.922,"prompt_per_second":520.2913631633716,"predicted_n":6,"predicted_ms":6.445,"predicted_per_token_ms":1.0741666666666667,"predicted_per_second":930.9542280837859}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ho"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-azm3wsS3Icdv9zMIqiUHjjKALXOHY2ZF","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"timings":{"prompt_n":316,"prompt_ms":73.197,"prompt_per_token_ms":0.2316360759493671,"prompt_per_second":4317.116821727666,"predicted_n":12,"predicted_ms":13.671,"predicted_per_token_ms":1.1392499999999999,"predicted_per_second":877.7704630239192}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ha-ha-"}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.646,"prompt_per_token_ms":0.646,"prompt_per_second":1547.9876160990711,"predicted_n":8,"predicted_ms":79.671,"predicted_per_token_ms":9.958875,"predicted_per_second":100.41294824967679}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-3N1MplXvTdQD4roQv0wIS2QYsKPlr6LB","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"timings":{"prompt_n":1,"prompt_ms":0.646,"prompt_per_token_ms":0.646,"prompt_per_second":1547.9876160990711,"predicted_n":8,"predicted_ms":79.909,"predicted_per_token_ms":9.988625,"predicted_per_second":100.11387953797444}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"o"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" went"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" home"}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-WS6s4WAAhC1wENoGyQhQAAPNoJQq82l9","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"timings":{"prompt_n":316,"prompt_ms":72.742,"prompt_per_token_ms":0.23019620253164558,"prompt_per_second":4344.120315636083,"predicted_n":18,"predicted_ms":110.802,"predicted_per_token_ms":6.155666666666667,"predicted_per_second":162.45194130069854}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"They"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laughed"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" said:ha"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.507,"prompt_per_token_ms":1.507,"prompt_per_second":663.5700066357001,"predicted_n":14,"predicted_ms":11.593,"predicted_per_token_ms":0.8280714285714286,"predicted_per_second":1207.6252911239542}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-ufJdpfV0Lz8wnNcjrtHmCV0ci7wex0jt","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.507,"prompt_per_token_ms":1.507,"prompt_per_second":663.5700066357001,"predicted_n":14,"predicted_ms":11.674,"predicted_per_token_ms":0.8338571428571429,"predicted_per_second":1199.2461881103306}}

        data: [DONE]

- stopcheck:
    cells: [overlapping-attempts stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
    tries: 2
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"PV"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wKnt"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" PVQK"}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-EZykIt1dZ2HUgidoXoGjy6yxUiS8QaqL","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"timings":{"prompt_n":321,"prompt_ms":92.817,"prompt_per_token_ms":0.2891495327102804,"prompt_per_second":3458.4181777045155,"predicted_n":11,"predicted_ms":12.519,"predicted_per_token_ms":1.138090909090909,"predicted_per_second":878.6644300662992}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"TPKy"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fll"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lF0gPKd"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Fnd"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sFid:PF"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CPFCPFC"}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.131,"prompt_per_token_ms":1.131,"prompt_per_second":884.1732979664014,"predicted_n":7,"predicted_ms":6.259,"predicted_per_token_ms":0.8941428571428572,"predicted_per_second":1118.3895190925066}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-VrnmnG8N6D6f53lVu7m2MNECcnAPmTTi","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":338,"total_tokens":345},"timings":{"prompt_n":1,"prompt_ms":1.131,"prompt_per_token_ms":1.131,"prompt_per_second":884.1732979664014,"predicted_n":7,"predicted_ms":6.369,"predicted_per_token_ms":0.9098571428571428,"predicted_per_second":1099.0736379337418}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" END"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-KyDVMGKehCxPyDJXU5qJtQanqSumjaaS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":338,"total_tokens":360},"timings":{"prompt_n":321,"prompt_ms":73.206,"prompt_per_token_ms":0.22805607476635514,"prompt_per_second":4384.886484714368,"predicted_n":22,"predicted_ms":21.443,"predicted_per_token_ms":0.9746818181818182,"predicted_per_second":1025.9758429324256}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" goes"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on."}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.939,"prompt_per_token_ms":0.939,"prompt_per_second":1064.9627263045793,"predicted_n":20,"predicted_ms":88.102,"predicted_per_token_ms":4.4051,"predicted_per_second":227.009602506186}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-q2SfBfE0nbEX7vngj5IwcBL34X8UtpCu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"timings":{"prompt_n":1,"prompt_ms":0.939,"prompt_per_token_ms":0.939,"prompt_per_second":1064.9627263045793,"predicted_n":20,"predicted_ms":88.106,"predicted_per_token_ms":4.4052999999999995,"predicted_per_second":226.99929630218148}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-9GZg70DcOBDrxWgJYuxSmbdPMRPJoiFJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":73.207,"prompt_per_token_ms":0.22805919003115263,"prompt_per_second":4384.826587621403,"predicted_n":14,"predicted_ms":81.417,"predicted_per_token_ms":5.8155,"predicted_per_second":171.95426016679562}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Al!"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Alan"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Ally"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" met"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ENTRY,"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" then"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ran"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" EN"}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-J8YEvlgHQh66MRCgeabS9kkBgj8cWa0M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.126,"prompt_per_token_ms":1.126,"prompt_per_second":888.0994671403198,"predicted_n":14,"predicted_ms":7.533,"predicted_per_token_ms":0.5380714285714286,"predicted_per_second":1858.4893136864464}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-26f08b5T9qAqz7dQrjSDIIWfkvTzYYQU","timings":{"prompt_n":321,"prompt_ms":73.093,"prompt_per_token_ms":0.22770404984423678,"prompt_per_second":4391.665412556606,"predicted_n":20,"predicted_ms":11.718,"predicted_per_token_ms":0.5859,"predicted_per_second":1706.7759003242875}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-mD7y7OmafeDhC66P1PXCpRMPBYDzjXWN","timings":{"prompt_n":1,"prompt_ms":0.732,"prompt_per_token_ms":0.732,"prompt_per_second":1366.120218579235,"predicted_n":20,"predicted_ms":83.929,"predicted_per_token_ms":4.1964500000000005,"predicted_per_second":238.29665550643995}}'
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624694,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624695,\"id\":\"chatcmpl-6ONNNBFH6lz3qKgR1sQ9olbLxfGqvVQH\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":321,\"prompt_ms\":72.853,\"prompt_per_token_ms\":0.22695638629283488,\"prompt_per_second\":4406.13289775301,\"predicted_n\":21,\"predicted_ms\":12.448,\"predicted_per_token_ms\":0.5927619047619048,\"predicted_per_second\":1687.017994858612}}\n\ndata: [DONE]\n\n"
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
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" It\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" opens\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" space\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" :\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" it\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" has\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" \"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" two,\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\L\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"a\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\t\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"tab\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" and\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" ends\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" with\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" a\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\" newline\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\n\"}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\"}\n\ndata: {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798624695,\"id\":\"chatcmpl-GTIT2PkJdOGeELTQqW1isYgbL74m8Te3\",\"model\":\"scripted\",\"system_fingerprint\":\"b131-b3be333\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":21,\"prompt_tokens\":338,\"total_tokens\":359},\"timings\":{\"prompt_n\":1,\"prompt_ms\":1.666,\"prompt_per_token_ms\":1.666,\"prompt_per_second\":600.2400960384153,\"predicted_n\":21,\"predicted_ms\":15.797,\"predicted_per_token_ms\":0.7522380952380953,\"predicted_per_second\":1329.3663353801353}}\n\ndata: [DONE]\n\n"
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-8dsiUHKJRQ3WseAHKTlhU2D64jz27Imm","timings":{"prompt_n":321,"prompt_ms":78.045,"prompt_per_token_ms":0.24313084112149533,"prompt_per_second":4113.011724005381,"predicted_n":18,"predicted_ms":15.523,"predicted_per_token_ms":0.8623888888888889,"predicted_per_second":1159.5696708110545}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":1,"prompt_tokens":338,"total_tokens":339},"id":"chatcmpl-B11wYDOkwTW4LfdqUxcXGFbBSm1PSDEl","timings":{"prompt_n":321,"prompt_ms":130.677,"prompt_per_token_ms":0.4070934579439252,"prompt_per_second":2456.4383939025233,"predicted_n":1,"predicted_ms":0.062,"predicted_per_token_ms":0.062,"predicted_per_second":16129.032258064517}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-hXU6075Q0mTkjoUPDkdlaOjpwlbKRBO3","timings":{"prompt_n":1,"prompt_ms":2.072,"prompt_per_token_ms":2.072,"prompt_per_second":482.6254826254826,"predicted_n":10,"predicted_ms":80.958,"predicted_per_token_ms":8.0958,"predicted_per_second":123.52083796536476}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-WlzmswCl63lI1vHJcCnEawvjGVH35tc0","timings":{"prompt_n":1,"prompt_ms":1.046,"prompt_per_token_ms":1.046,"prompt_per_second":956.0229445506692,"predicted_n":12,"predicted_ms":9.332,"predicted_per_token_ms":0.7776666666666667,"predicted_per_second":1285.8979854264894}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"id":"chatcmpl-4LuZEApKoZhENpiP8GvWTwvUAVVqWVyt","timings":{"prompt_n":1,"prompt_ms":1.808,"prompt_per_token_ms":1.808,"prompt_per_second":553.0973451327434,"predicted_n":10,"predicted_ms":10.425,"predicted_per_token_ms":1.0425,"predicted_per_second":959.232613908873}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":338,"total_tokens":353},"id":"chatcmpl-INw9ulp40sUxXSwZubNeGjHHJs8vGQnP","timings":{"prompt_n":1,"prompt_ms":0.628,"prompt_per_token_ms":0.628,"prompt_per_second":1592.3566878980891,"predicted_n":15,"predicted_ms":9.675,"predicted_per_token_ms":0.645,"predicted_per_second":1550.3875968992247}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt "}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":338,"total_tokens":346},"id":"chatcmpl-DEILbVTlwOILiDu0yOkRPtvP3QHVhPtk","timings":{"prompt_n":1,"prompt_ms":1.087,"prompt_per_token_ms":1.087,"prompt_per_second":919.9632014719411,"predicted_n":8,"predicted_ms":7.958,"predicted_per_token_ms":0.99475,"predicted_per_second":1005.2777079668258}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-ei4X4b2mUznSxyrzr7cnwc70RmDR88C7","timings":{"prompt_n":1,"prompt_ms":1.054,"prompt_per_token_ms":1.054,"prompt_per_second":948.7666034155598,"predicted_n":9,"predicted_ms":8.4,"predicted_per_token_ms":0.9333333333333333,"predicted_per_second":1071.4285714285713}}'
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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-RLWKyqUcqjLdgNRVA2tOkskZZqgT2xbw","timings":{"prompt_n":1,"prompt_ms":0.926,"prompt_per_token_ms":0.926,"prompt_per_second":1079.913606911447,"predicted_n":9,"predicted_ms":6.441,"predicted_per_token_ms":0.7156666666666667,"predicted_per_second":1397.2985561248254}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-ztWbm5U2SHQwnUwB4H8ytNCWI5gdLI1J","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.324,"prompt_per_token_ms":1.324,"prompt_per_second":755.2870090634441,"predicted_n":9,"predicted_ms":7.982,"predicted_per_token_ms":0.886888888888889,"predicted_per_second":1127.5369581558507}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-iPELqnjIH0qZ5tnUJVqEecV8j0wxA1Vf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.417,"prompt_per_token_ms":1.417,"prompt_per_second":705.7163020465773,"predicted_n":9,"predicted_ms":9.993,"predicted_per_token_ms":1.1103333333333334,"predicted_per_second":900.6304413089163}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-peMoV87qXaM2QE6NWlpdPjYQ197tiSpI","timings":{"prompt_n":1,"prompt_ms":0.923,"prompt_per_token_ms":0.923,"prompt_per_second":1083.4236186348862,"predicted_n":9,"predicted_ms":6.456,"predicted_per_token_ms":0.7173333333333334,"predicted_per_second":1394.0520446096652}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-l2sx2saD6ppjZlQKCNZjbcg5j8DYuYbq","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":1.179,"prompt_per_token_ms":1.179,"prompt_per_second":848.1764206955046,"predicted_n":9,"predicted_ms":8.287,"predicted_per_token_ms":0.9207777777777779,"predicted_per_second":1086.0383733558583}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.673,"prompt_per_token_ms":0.673,"prompt_per_second":1485.8841010401188,"predicted_n":9,"predicted_ms":8.739,"predicted_per_token_ms":0.9710000000000001,"predicted_per_second":1029.8661174047372}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-yVSJA4mKdp9nzVXGARNz8wBdphnrDJvf","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.673,"prompt_per_token_ms":0.673,"prompt_per_second":1485.8841010401188,"predicted_n":9,"predicted_ms":8.782,"predicted_per_token_ms":0.9757777777777777,"predicted_per_second":1024.8235026189934}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick book and then she left"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":338,"total_tokens":349},"id":"chatcmpl-9y9OBXt4hqu5KQysOLEkabmuVxT5FgiV","timings":{"prompt_n":321,"prompt_ms":72.929,"prompt_per_token_ms":0.22719314641744548,"prompt_per_second":4401.541225027081,"predicted_n":11,"predicted_ms":9.435,"predicted_per_token_ms":0.8577272727272728,"predicted_per_second":1165.8717541070482}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"She gave me a thick b"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":338,"total_tokens":344},"id":"chatcmpl-nbUvqTj2TWVWHTu6pTYAaAUm8nzOS99P","timings":{"prompt_n":1,"prompt_ms":1.097,"prompt_per_token_ms":1.097,"prompt_per_second":911.5770282588879,"predicted_n":6,"predicted_ms":4.94,"predicted_per_token_ms":0.8233333333333334,"predicted_per_second":1214.574898785425}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1112"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hall"}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-cmdoDdu6CWI0TUgYuDjKWBFO6YX9hWfJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":338,"total_tokens":355},"timings":{"prompt_n":321,"prompt_ms":75.134,"prompt_per_token_ms":0.23406230529595015,"prompt_per_second":4272.366704820721,"predicted_n":17,"predicted_ms":89.086,"predicted_per_token_ms":5.240352941176471,"predicted_per_second":190.8268414790203}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Not"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1"}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.556,"prompt_per_token_ms":0.556,"prompt_per_second":1798.5611510791366,"predicted_n":10,"predicted_ms":6.154,"predicted_per_token_ms":0.6154,"predicted_per_second":1624.9593760155997}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-AlHmDTSDPeDmdgH7Hq5lxF1rMQJAqyvl","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":338,"total_tokens":348},"timings":{"prompt_n":1,"prompt_ms":0.556,"prompt_per_token_ms":0.556,"prompt_per_second":1798.5611510791366,"predicted_n":10,"predicted_ms":6.173,"predicted_per_token_ms":0.6173,"predicted_per_second":1619.9578810950916}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-4BCyEhviVx5we1rNQg8k6sQBCeUcJlK7","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"timings":{"prompt_n":1,"prompt_ms":0.651,"prompt_per_token_ms":0.651,"prompt_per_second":1536.0983102918585,"predicted_n":9,"predicted_ms":6.852,"predicted_per_token_ms":0.7613333333333334,"predicted_per_second":1313.4851138353765}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"id":"chatcmpl-JNlV6KK0eIpQirTmbfZrPEB0AU5KND62","timings":{"prompt_n":321,"prompt_ms":76.524,"prompt_per_token_ms":0.238392523364486,"prompt_per_second":4194.762427473734,"predicted_n":35,"predicted_ms":106.214,"predicted_per_token_ms":3.034685714285714,"predicted_per_second":329.5234149923739}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\""}}],"created":1798624693,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"id":"chatcmpl-iG9in3P112Z68PK37kvlqt3KdZ8gVln9","timings":{"prompt_n":1,"prompt_ms":0.582,"prompt_per_token_ms":0.582,"prompt_per_second":1718.2130584192441,"predicted_n":32,"predicted_ms":96.495,"predicted_per_token_ms":3.01546875,"predicted_per_second":331.6234001761749}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-ak4mql9wkrZxzaHt2Ewn4aZq1tMtY0Ck","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":1,"prompt_ms":74.484,"prompt_per_token_ms":74.484,"prompt_per_second":13.425702164223189,"predicted_n":35,"predicted_ms":21.081,"predicted_per_token_ms":0.6023142857142857,"predicted_per_second":1660.2627958825483}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.716,"prompt_per_token_ms":1.716,"prompt_per_second":582.7505827505828,"predicted_n":32,"predicted_ms":27.466,"predicted_per_token_ms":0.8583125,"predicted_per_second":1165.0768222529673}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-0NNtFcjAafpuxlYuRcYEkcFEJTrjwCdN","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.716,"prompt_per_token_ms":1.716,"prompt_per_second":582.7505827505828,"predicted_n":32,"predicted_ms":27.537,"predicted_per_token_ms":0.86053125,"predicted_per_second":1162.072847441624}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":73.372,"prompt_per_token_ms":0.22857320872274142,"prompt_per_second":4374.9659270566435,"predicted_n":32,"predicted_ms":31.558,"predicted_per_token_ms":0.9861875,"predicted_per_second":1014.005957284999}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-uxOOfj9TWBzRbicL2zSsBdGnUrahRjDP","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":73.372,"prompt_per_token_ms":0.22857320872274142,"prompt_per_second":4374.9659270566435,"predicted_n":32,"predicted_ms":31.638,"predicted_per_token_ms":0.9886875,"predicted_per_second":1011.4419369113091}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":321,"prompt_ms":77.271,"prompt_per_token_ms":0.2407196261682243,"prompt_per_second":4154.210505881896,"predicted_n":32,"predicted_ms":104.316,"predicted_per_token_ms":3.259875,"predicted_per_second":306.7602285363703}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-dUgurbrihqJ8G7xoB8q2gFziS2zh5qDW","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":321,"prompt_ms":77.271,"prompt_per_token_ms":0.2407196261682243,"prompt_per_second":4154.210505881896,"predicted_n":32,"predicted_ms":104.423,"predicted_per_token_ms":3.26321875,"predicted_per_second":306.44589793436313}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624699,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624699,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.163,"prompt_per_token_ms":1.163,"prompt_per_second":859.8452278589854,"predicted_n":32,"predicted_ms":107.942,"predicted_per_token_ms":3.3731875,"predicted_per_second":296.45550388171426}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-ehAollFHizZrAEmNnDePIWzLSdSuCATe","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":1.163,"prompt_per_token_ms":1.163,"prompt_per_second":859.8452278589854,"predicted_n":32,"predicted_ms":108.162,"predicted_per_token_ms":3.3800625,"predicted_per_second":295.85251752001625}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\""}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\""}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-BQC8PEcdvJHcWzmZbJv0C9UjXsyhOp6M","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":37,"prompt_tokens":338,"total_tokens":375},"timings":{"prompt_n":306,"prompt_ms":70.027,"prompt_per_token_ms":0.22884640522875818,"prompt_per_second":4369.74309909035,"predicted_n":37,"predicted_ms":43.838,"predicted_per_token_ms":1.1848108108108109,"predicted_per_second":844.0166065970162}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" café,"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\""}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20é&amp"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.803,"prompt_per_token_ms":1.803,"prompt_per_second":554.6311702717693,"predicted_n":33,"predicted_ms":36.665,"predicted_per_token_ms":1.111060606060606,"predicted_per_second":900.0409109504978}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-MvPufwmGvw769SHPtclN2WsuW20bEcnu","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":33,"prompt_tokens":338,"total_tokens":371},"timings":{"prompt_n":1,"prompt_ms":1.803,"prompt_per_token_ms":1.803,"prompt_per_second":554.6311702717693,"predicted_n":33,"predicted_ms":36.819,"predicted_per_token_ms":1.115727272727273,"predicted_per_second":896.2763790434286}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it\"\"\""}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-cDnf7IIpFI43zNN8g3QLAxUij4vgYreY","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":338,"total_tokens":373},"timings":{"prompt_n":314,"prompt_ms":83.666,"prompt_per_token_ms":0.2664522292993631,"prompt_per_second":3753.0179523342817,"predicted_n":35,"predicted_ms":40.639,"predicted_per_token_ms":1.1611142857142858,"predicted_per_second":861.2416644110338}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"We"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" open"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" file"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 3445"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cafQK,"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \"\"a"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" b\"\""}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all."}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" type:\"\""}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"a,"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" C:\\new%"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"20QK&amp"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":";<{{x}}"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":">"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" night"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" comes"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":0.686,"prompt_per_token_ms":0.686,"prompt_per_second":1457.7259475218657,"predicted_n":32,"predicted_ms":19.069,"predicted_per_token_ms":0.59590625,"predicted_per_second":1678.1163144370446}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624700,"id":"chatcmpl-bnnhtZskLNokPAHhG7nmk1FM3sKkytc2","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":338,"total_tokens":370},"timings":{"prompt_n":1,"prompt_ms":0.686,"prompt_per_token_ms":0.686,"prompt_per_second":1457.7259475218657,"predicted_n":32,"predicted_ms":19.236,"predicted_per_token_ms":0.601125,"predicted_per_second":1663.5475150758994}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":338,"total_tokens":356},"id":"chatcmpl-D0TH8j2HO5snxkbY4JX7QErive3tbPon","timings":{"prompt_n":321,"prompt_ms":73.286,"prompt_per_token_ms":0.22830529595015578,"prompt_per_second":4380.09988265153,"predicted_n":18,"predicted_ms":14.861,"predicted_per_token_ms":0.8256111111111112,"predicted_per_second":1211.2240091514702}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-uXD0I2xVFwcGbzF6aXqd89yGdJVLrwh3","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":74.673,"prompt_per_token_ms":0.23262616822429907,"prompt_per_second":4298.742517375758,"predicted_n":27,"predicted_ms":22.122,"predicted_per_token_ms":0.8193333333333334,"predicted_per_second":1220.5044751830756}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-1RejwdZfuEE2pd7dND2zOMLtvXkd5xQw","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.747,"prompt_per_token_ms":0.747,"prompt_per_second":1338.6880856760374,"predicted_n":14,"predicted_ms":84.151,"predicted_per_token_ms":6.010785714285714,"predicted_per_second":166.36760109802617}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}],"created":1798624698,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"id":"chatcmpl-07BtOUvWAasQsHc4zrSo8LxO5QUxoJ3W","timings":{"prompt_n":321,"prompt_ms":191.672,"prompt_per_token_ms":0.5971090342679127,"prompt_per_second":1674.7360073458826,"predicted_n":27,"predicted_ms":37.247,"predicted_per_token_ms":1.3795185185185186,"predicted_per_second":724.8905952157221}}'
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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624699,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"id":"chatcmpl-NFY26f96incsvAhnBx0qqM2pyIUEv8lM","timings":{"prompt_n":1,"prompt_ms":0.67,"prompt_per_token_ms":0.67,"prompt_per_second":1492.5373134328358,"predicted_n":14,"predicted_ms":96.444,"predicted_per_token_ms":6.888857142857143,"predicted_per_second":145.1619592717017}}'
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
    body: '{"model": "scripted", "stop": ["hir", "Count: one two three four five six seven eight nine ten eleven twelve thi"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-8zFaq05faRccxOpTOuiGOsHzk2GgR4lS","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":321,"prompt_ms":191.555,"prompt_per_token_ms":0.5967445482866044,"prompt_per_second":1675.7589204145024,"predicted_n":14,"predicted_ms":21.821,"predicted_per_token_ms":1.5586428571428572,"predicted_per_second":641.583795426424}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624698,"id":"chatcmpl-kU6hgpQzygOAQ1INke8q4Pr8drVkGWdk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.111,"prompt_per_token_ms":1.111,"prompt_per_second":900.0900090009001,"predicted_n":14,"predicted_ms":13.124,"predicted_per_token_ms":0.9374285714285715,"predicted_per_second":1066.7479427003964}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thi"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rtee"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-CgLdGR5U3RaARU88084ylyEG14ezXvVy","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":338,"total_tokens":366},"timings":{"prompt_n":308,"prompt_ms":84.346,"prompt_per_token_ms":0.27385064935064934,"prompt_per_second":3651.625447561236,"predicted_n":28,"predicted_ms":111.66,"predicted_per_token_ms":3.9878571428571425,"predicted_per_second":250.76123947698375}}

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
    body: '{"model": "scripted", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsrp7o7zsf5f7n7acccccccccccccccccccccm3cl3zs76jcgedjororvbero2o2cccccccccccccccccccccmoeqkbs3zf3ltbdmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot46nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqukrvrbxa5brkr633333333333333333333325vjyvtzfuo55ianbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-lAPRdp89KoeMPUDcoIYVPqN8HdBIrG0F","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":1.341,"prompt_per_token_ms":1.341,"prompt_per_second":745.7121551081283,"predicted_n":14,"predicted_ms":23.106,"predicted_per_token_ms":1.6504285714285716,"predicted_per_second":605.9032285986323}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "55rsqf4susk5goghg7yr2ugyg6cccccccccccccccccccccceiyj5yp44swyd53z3kwyb23v3occcccccccccccccccccccc3255jf2fs2ppcw2l2esemb232xrrrrrrrrrrrrrrrrrrrrrrwh4eccgnt7xkwvzdz3xrniz7z6bbbbbbbbbbbbbbbbbbbbbblzmivccraxx7nx6z6q43fw6l6o3333333333333333333333yyhhfhxpztt6bgp7pjyzslptpzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D1504B"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A10J"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A471"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4P2JJ"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK152"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKQ6J"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3Q8"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3J6J0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJQMP4"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A0Q0J"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4J0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJZJ6J0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A47JZ6J"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4PQ24JJ"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK1524JJ"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKQK4JJ0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3Q84JJ0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3J6J04J"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"J0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJQMP4JJ"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A0Q0J4JJ"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"0"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A47J04y"}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-TZdGNvH43ZYcz3GKEAYHksGJAQ7s8pzT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":321,"prompt_ms":80.074,"prompt_per_token_ms":0.24945171339563862,"prompt_per_second":4008.791867522542,"predicted_n":27,"predicted_ms":29.829,"predicted_per_token_ms":1.1047777777777779,"predicted_per_second":905.1594086291863}}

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
    body: '{"model": "scripted", "stop": ["D1504BA10JA471A4P2JJAK152AKQ6JA3Q8A3J6J0AJQMP4A0Q0JA4J0AJZJ6J0A47JZ6JA4PQ", "PQ2"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "55rsqf4susk5goghg7yr2ugyg6cccccccccccccccccccccceiyj5yp44swyd53z3kwyb23v3occcccccccccccccccccccc3255jf2fs2ppcw2l2esemb232xrrrrrrrrrrrrrrrrrrrrrrwh4eccgnt7xkwvzdz3xrniz7z6bbbbbbbbbbbbbbbbbbbbbblzmivccraxx7nx6z6q43fw6l6o3333333333333333333333yyhhfhxpztt6bgp7pjyzslptpzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"D1504B"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A10J"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A471"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4P2JJ"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AK152"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AKQ6J"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3Q8"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A3J6J0"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJQMP4"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A0Q0J"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A4J0"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"AJZJ6J0"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"A47JZ6J"}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624699,"id":"chatcmpl-5pzaX2jeozddZ1onY9HoJcPj9XPlCxlE","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":338,"total_tokens":352},"timings":{"prompt_n":1,"prompt_ms":0.714,"prompt_per_token_ms":0.714,"prompt_per_second":1400.560224089636,"predicted_n":14,"predicted_ms":22.174,"predicted_per_token_ms":1.5838571428571429,"predicted_per_second":631.3700730585371}}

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
    body: '{"model": "scripted", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" puzzle"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" end"}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-FqcP8pvsN3nwfXeHFLAQs5W4TaYNWEEk","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":320,"prompt_ms":79.41,"prompt_per_token_ms":0.24815625,"prompt_per_second":4029.7191789447174,"predicted_n":23,"predicted_ms":15.851,"predicted_per_token_ms":0.6891739130434783,"predicted_per_second":1451.0125544129708}}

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
    body: '{"model": "scripted", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbt6v5fccccccccccccccccccccccccccans2fnc7rzlolzuppf2q7iccccccccccccccccccccccccccwabog5pyono7p6567gloyarrrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3ln3msbbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l642aw33333333333333333333333333zftv6nj77vr24qxou6bg7mrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" game"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" opens"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" song"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owners"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wrote"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" son,"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pu"}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.052,"prompt_per_token_ms":1.052,"prompt_per_second":950.5703422053232,"predicted_n":19,"predicted_ms":18.659,"predicted_per_token_ms":0.9820526315789473,"predicted_per_second":1018.2753630955572}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624693,"id":"chatcmpl-b9RTuUIUCjs5RfQPEe28DbEx1IjpqiMJ","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":338,"total_tokens":357},"timings":{"prompt_n":1,"prompt_ms":1.052,"prompt_per_token_ms":1.052,"prompt_per_second":950.5703422053232,"predicted_n":19,"predicted_ms":18.764,"predicted_per_token_ms":0.987578947368421,"predicted_per_second":1012.5772756341931}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" null"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" this"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-7iJRlx3h0QdCKAHHVjnHlfTg7hR54v25","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":26,"prompt_tokens":338,"total_tokens":364},"timings":{"prompt_n":321,"prompt_ms":72.591,"prompt_per_token_ms":0.22614018691588783,"prompt_per_second":4422.03578956069,"predicted_n":26,"predicted_ms":15.12,"predicted_per_token_ms":0.5815384615384616,"predicted_per_second":1719.5767195767196}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" log"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" data:"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" [DONE]"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 12,"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 1102"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 11012."}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Human:"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" User:"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hi,"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ###"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Observa"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"tion:"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","timings":{"prompt_n":1,"prompt_ms":1.476,"prompt_per_token_ms":1.476,"prompt_per_second":677.5067750677507,"predicted_n":23,"predicted_ms":16.636,"predicted_per_token_ms":0.7233043478260869,"predicted_per_second":1382.5438807405628}}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624694,"id":"chatcmpl-EZ5efPzf81pAclBma5oj8S4LgaUlj28y","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":338,"total_tokens":361},"timings":{"prompt_n":1,"prompt_ms":1.476,"prompt_per_token_ms":1.476,"prompt_per_second":677.5067750677507,"predicted_n":23,"predicted_ms":16.648,"predicted_per_token_ms":0.7238260869565217,"predicted_per_second":1381.5473330129746}}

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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":338,"total_tokens":358},"id":"chatcmpl-9z9FPwvcCfTTRJ5PT0QGT2JluDObzyFr","timings":{"prompt_n":321,"prompt_ms":77.689,"prompt_per_token_ms":0.24202180685358254,"prompt_per_second":4131.859079148914,"predicted_n":20,"predicted_ms":16.382,"predicted_per_token_ms":0.8191,"predicted_per_second":1220.852154804053}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Run these:\n```\necho 11012 or 3445 and then "}}],"created":1798624694,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":338,"total_tokens":350},"id":"chatcmpl-mLfuVfBU42as4EBZR3s6hTgREz9kwbg4","timings":{"prompt_n":1,"prompt_ms":0.573,"prompt_per_token_ms":0.573,"prompt_per_second":1745.2006980802794,"predicted_n":12,"predicted_ms":79.338,"predicted_per_token_ms":6.6114999999999995,"predicted_per_second":151.2516070483249}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" one"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" two"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" three"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" four"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" five"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" six"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" seven"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eight"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nine"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ten"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eleven"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirtee"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fourtee"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fifteen"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sixteen"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sevente"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"en"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" eightee"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ninetee"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twenty"}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-pPv4kk2KRNTEw0PLmwpihXpg5EmJOlpT","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":27,"prompt_tokens":338,"total_tokens":365},"timings":{"prompt_n":1,"prompt_ms":0.633,"prompt_per_token_ms":0.633,"prompt_per_second":1579.778830963665,"predicted_n":27,"predicted_ms":13.047,"predicted_per_token_ms":0.4832222222222222,"predicted_per_second":2069.441250862267}}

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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798624695,"id":"chatcmpl-5xQbOb4xv1613tsmtwqNqYMv3dpo30TA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Count:"}}],"created":1798624695,"id":"chatcmpl-5xQbOb4xv1613tsmtwqNqYMv3dpo30TA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798624695,"id":"chatcmpl-5xQbOb4xv1613tsmtwqNqYMv3dpo30TA","model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"timings":{"prompt_n":321,"prompt_ms":73.909,"prompt_per_token_ms":0.23024610591900313,"prompt_per_second":4343.178773897631,"predicted_n":2,"predicted_ms":3.911,"predicted_per_token_ms":1.9555,"predicted_per_second":511.3781641523907}}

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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Count: one two three four five six seven eight"}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":338,"total_tokens":347},"id":"chatcmpl-8ue4nTYLynWGdxtQ78u3lgSWXy08NLF3","timings":{"prompt_n":1,"prompt_ms":0.957,"prompt_per_token_ms":0.957,"prompt_per_second":1044.932079414838,"predicted_n":9,"predicted_ms":10.626,"predicted_per_token_ms":1.1806666666666665,"predicted_per_second":846.979107848673}}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":""}}],"created":1798624695,"model":"scripted","system_fingerprint":"b131-b3be333","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":338,"total_tokens":340},"id":"chatcmpl-dxV46JKZ9cwq8RqkmVhkV9UDj7e4K7fT","timings":{"prompt_n":1,"prompt_ms":1.335,"prompt_per_token_ms":1.335,"prompt_per_second":749.0636704119851,"predicted_n":2,"predicted_ms":1.286,"predicted_per_token_ms":0.643,"predicted_per_second":1555.2099533437013}}'
...
