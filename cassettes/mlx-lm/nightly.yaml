# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-31T05:01:09Z', release: 4}
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-30T06:47:42Z', release: 4}
  exchanges: 233
  cells:
    near-misses stream:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
      known: [fail, '', kept-generating]
    near-misses stream 0 streamed:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 many-stops:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["End","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 list-order:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [ENDING, café, '1.5', End]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["ENDING","café","1.5","End"],"modes":["stream"]}'}
    near-misses stream 0 several-stops:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"near-misses","emits":"the end of it, then 1x5 at the cafe and ENENDING here, ENDING again","stop":["ENDING"],"modes":["stream"]}'}
    near-misses stream 0 split-match:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e454e44494e47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 inside-token:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e"},{"bytes":"454e44494e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 non-ascii:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', cafJB, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e454e44494e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","cafJB","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 other-tokens:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [End, '1.5', café, ENDING]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20656e64"},{"bytes":"206f66"},{"bytes":"2069742c"},{"bytes":"207468656e"},{"bytes":"20317835"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"2063616665"},{"bytes":"20616e64"},{"bytes":"20454e"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"49"},{"bytes":"4e"},{"bytes":"47"},{"bytes":"20686572652c"},{"bytes":"20454e44494e47"},{"bytes":"20616761696e"}],"stop":["End","1.5","café","ENDING"],"modes":["stream"]}'}
    near-misses stream 0 stop-text:
      fingerprint: 2c2332106f01
      recording: 0
      way: scripted
      stops:
      - [MZW, JBK, VUY20, MSLQSP]
      trims: " \t"
      varies: {cell: near-misses stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"near-misses","emits":[{"bytes":"746865"},{"bytes":"20655a57"},{"bytes":"206f59"},{"bytes":"2069742c"},{"bytes":"207468655a"},{"bytes":"204a784b"},{"bytes":"205574"},{"bytes":"20746865"},{"bytes":"2056555965"},{"bytes":"20555a57"},{"bytes":"204d534d534c5153"},{"bytes":"50"},{"bytes":"20686572652c"},{"bytes":"204d534c515350"},{"bytes":"20556755695a"}],"stop":["MZW","JBK","VUY20","MSLQSP"],"modes":["stream"]}'}
    loose-matches whole:
      fingerprint: eeeaaa75ca2c
      recording: 0
      way: scripted
      stops:
      - ['Answer:', no|so, '[mab]', A*r]
      trims: " \t"
      known: [fail, '', kept-generating]
    spaces-in-stops stream:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      trims: " \t"
      known: [fail, '', kept-generating]
    spaces-in-stops stream 0 streamed:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - 'STOP '
        - "\nUser:"
        - two  words
      trims: " \t"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":[" END","STOP ","\nUser:","two  words"],"modes":["stream"]}'}
    spaces-in-stops stream 0 many-stops:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - ' END'
        - "\nUser:"
      trims: " \t"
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
      trims: " \t"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"spaces-in-stops","emits":"theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more","stop":["two  words","\nUser:","STOP "," END"],"modes":["stream"]}'}
    spaces-in-stops stream 0 several-stops:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - - "\nUser:"
      trims: " \t"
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
      trims: " \t"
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
      trims: " \t"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"spaces-in-stops","emits":[{"bytes":"746865454e44"},{"bytes":"20616e64"},{"bytes":"2053544f50532c"},{"bytes":"2061"},{"bytes":"20557365723a"},{"bytes":"2077697468"},{"bytes":"2074776f"},{"bytes":"20776f726473"},{"bytes":"0a"},{"bytes":"2a2a557365723a"},{"bytes":"2a2a"},{"bytes":"206e6f74"},{"bytes":"207965742c"},{"bytes":"0a"},{"bytes":"55"},{"bytes":"73"},{"bytes":"65"},{"bytes":"72"},{"bytes":"3a"},{"bytes":"20796573"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":[" END","STOP ","\nUser:","two  words"],"modes":["stream"]}'}
    spaces-in-stops stream 0 stop-text:
      fingerprint: cf99aa35280b
      recording: 0
      way: scripted
      stops:
      - [CJKG, VXLQC, BZ413F, 562CC62304]
      trims: " \t"
      varies: {cell: spaces-in-stops stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"spaces-in-stops","emits":[{"bytes":"3568314a4b47"},{"bytes":"43616e30"},{"bytes":"4356584c51562c"},{"bytes":"4361"},{"bytes":"435a34313346"},{"bytes":"4336693568"},{"bytes":"43353632"},{"bytes":"433632333034"},{"bytes":"42"},{"bytes":"2a2a5a34313346"},{"bytes":"2a2a"},{"bytes":"436e3235"},{"bytes":"437931352c"},{"bytes":"42"},{"bytes":"5a34313346"},{"bytes":"43793134"},{"bytes":"43616e30"},{"bytes":"436d323331"}],"stop":["CJKG","VXLQC","BZ413F","562CC62304"],"modes":["stream"]}'}
    not-decoded stream:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t"
      known: [fail, '', kept-generating]
    not-decoded stream 0 streamed:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"not-decoded","emits":"Tom & Jerry reach the END\nof the path C:\\new and more","stop":["%20","\\n","&amp;","\"END\""],"modes":["stream"]}'}
    not-decoded stream 0 many-stops:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n]
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"not-decoded","emits":"Tom & Jerry reach the END\nof the path C:\\new and more","stop":["%20","\\n"],"modes":["stream"]}'}
    not-decoded stream 0 list-order:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['"END"', '&amp;', \n, '%20']
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"not-decoded","emits":"Tom & Jerry reach the END\nof the path C:\\new and more","stop":["\"END\"","&amp;","\\n","%20"],"modes":["stream"]}'}
    not-decoded stream 0 several-stops:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - [\n]
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"not-decoded","emits":"Tom & Jerry reach the END\nof the path C:\\new and more","stop":["\\n"],"modes":["stream"]}'}
    not-decoded stream 0 inside-token:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"not-decoded","emits":[{"bytes":"546f6d"},{"bytes":"2026"},{"bytes":"204a65727279"},{"bytes":"207265616368"},{"bytes":"20746865"},{"bytes":"20454e44"},{"bytes":"0a"},{"bytes":"6f66"},{"bytes":"20746865"},{"bytes":"2070617468"},{"bytes":"20433a"},{"bytes":"5c6e"},{"bytes":"6577"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["%20","\\n","&amp;","\"END\""],"modes":["stream"]}'}
    not-decoded stream 0 other-tokens:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - ['%20', \n, '&amp;', '"END"']
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"not-decoded","emits":[{"bytes":"546f6d"},{"bytes":"2026"},{"bytes":"204a65727279"},{"bytes":"207265616368"},{"bytes":"20746865"},{"bytes":"20454e44"},{"bytes":"0a"},{"bytes":"6f66"},{"bytes":"20746865"},{"bytes":"2070617468"},{"bytes":"20433a"},{"bytes":"5c"},{"bytes":"6e"},{"bytes":"6577"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["%20","\\n","&amp;","\"END\""],"modes":["stream"]}'}
    not-decoded stream 0 stop-text:
      fingerprint: 168f3af17649
      recording: 0
      way: scripted
      stops:
      - [GLK, X3, IZ14Q, BUVSB]
      trims: " \t"
      varies: {cell: not-decoded stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"not-decoded","emits":[{"bytes":"546f31"},{"bytes":"2049"},{"bytes":"204a65727279"},{"bytes":"2072655a6368"},{"bytes":"20746865"},{"bytes":"20555653"},{"bytes":"0a"},{"bytes":"6f66"},{"bytes":"20746865"},{"bytes":"20345a7468"},{"bytes":"20433a58336577"},{"bytes":"205a3364"},{"bytes":"20316f7265"}],"stop":["GLK","X3","IZ14Q","BUVSB"],"modes":["stream"]}'}
    not-split-or-encoded whole:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      known: [fail, '', kept-generating]
    not-split-or-encoded whole 0 unstreamed:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"not-split-or-encoded","emits":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","stop":["zz,or","<b id=\"{{x}}\">&","zz\nthat","zz one"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 many-stops:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - ['zz,or', '<b id="{{x}}">&']
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"not-split-or-encoded","emits":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","stop":["zz,or","<b id=\"{{x}}\">&"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 list-order:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz one
        - "zz\nthat"
        - <b id="{{x}}">&
        - zz,or
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"not-split-or-encoded","emits":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","stop":["zz one","zz\nthat","<b id=\"{{x}}\">&","zz,or"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 several-stops:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - ['<b id="{{x}}">&']
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"not-split-or-encoded","emits":"Use this or that one here: x<b id=\"{{x}}\">&y and then more","stop":["<b id=\"{{x}}\">&"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 split-match:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"not-split-or-encoded","emits":[{"bytes":"557365"},{"bytes":"2074686973"},{"bytes":"206f72"},{"bytes":"2074686174"},{"bytes":"206f6e65"},{"bytes":"20686572653a"},{"bytes":"20783c622069643d227b7b787d7d223e2679"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"206d6f7265"}],"stop":["zz,or","<b id=\"{{x}}\">&","zz\nthat","zz one"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 inside-token:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"not-split-or-encoded","emits":[{"bytes":"557365"},{"bytes":"2074686973"},{"bytes":"206f72"},{"bytes":"2074686174"},{"bytes":"206f6e65"},{"bytes":"20686572653a"},{"bytes":"2078"},{"bytes":"3c62"},{"bytes":"2069643d227b7b78"},{"bytes":"7d7d223e26"},{"bytes":"79"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"206d6f7265"}],"stop":["zz,or","<b id=\"{{x}}\">&","zz\nthat","zz one"],"modes":["whole"]}'}
    not-split-or-encoded whole 0 other-tokens:
      fingerprint: 219302cf2c6f
      recording: 0
      way: scripted
      stops:
      - - zz,or
        - <b id="{{x}}">&
        - "zz\nthat"
        - zz one
      trims: " \t"
      varies: {cell: not-split-or-encoded whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"not-split-or-encoded","emits":[{"bytes":"557365"},{"bytes":"2074686973"},{"bytes":"206f72"},{"bytes":"2074686174"},{"bytes":"206f6e65"},{"bytes":"20686572653a"},{"bytes":"2078"},{"bytes":"3c"},{"bytes":"62"},{"bytes":"20"},{"bytes":"69"},{"bytes":"64"},{"bytes":"3d"},{"bytes":"22"},{"bytes":"7b"},{"bytes":"7b"},{"bytes":"78"},{"bytes":"7d"},{"bytes":"7d"},{"bytes":"22"},{"bytes":"3e"},{"bytes":"26"},{"bytes":"79"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"206d6f7265"}],"stop":["zz,or","<b id=\"{{x}}\">&","zz\nthat","zz one"],"modes":["whole"]}'}
    wide-characters stream:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t"
      known: [fail, '', kept-generating]
    wide-characters stream 0 streamed:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: streamed, mode: whole, case: "{\"id\":\"wide-characters\",\"emits\":\"Grüße, café \U0001F30A これで終終了です and more\",\"stop\":[\"café\",\"組\",\"\U0001F30B\",\"終了\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 many-stops:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 終了]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: many-stops, mode: stream, case: "{\"id\":\"wide-characters\",\"emits\":\"Grüße, café \U0001F30A これで終終了です and more\",\"stop\":[\"café\",\"終了\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 list-order:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [終了, "\U0001F30B", 組, café]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: list-order, mode: stream, case: "{\"id\":\"wide-characters\",\"emits\":\"Grüße, café \U0001F30A これで終終了です and more\",\"stop\":[\"終了\",\"\U0001F30B\",\"組\",\"café\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 several-stops:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [終了]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: several-stops, mode: stream, case: "{\"id\":\"wide-characters\",\"emits\":\"Grüße, café \U0001F30A これで終終了です and more\",\"stop\":[\"終了\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 inside-token:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: inside-token, mode: stream, case: "{\"id\":\"wide-characters\",\"emits\":[{\"bytes\":\"4772c3bcc39f652c\"},{\"bytes\":\"20636166c3a9\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"20e38193e3828ce381a7e7b582\"},{\"bytes\":\"e7b582e4ba86\"},{\"bytes\":\"e381a7\"},{\"bytes\":\"e38199\"},{\"bytes\":\"20616e64\"},{\"bytes\":\"206d6f7265\"}],\"stop\":[\"café\",\"組\",\"\U0001F30B\",\"終了\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 non-ascii:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [cafe0B, 3WI, 4TPL, 3WH2XJ]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: non-ascii, mode: stream, case: '{"id":"wide-characters","emits":[{"bytes":"47725a595a54652c"},{"bytes":"206361665a56"},{"bytes":"203454504b"},{"bytes":"2031425131485031425533574833574832584a314255"},{"bytes":"314253"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["cafe0B","3WI","4TPL","3WH2XJ"],"modes":["stream"]}'}
    wide-characters stream 0 other-tokens:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [café, 組, "\U0001F30B", 終了]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: other-tokens, mode: stream, case: "{\"id\":\"wide-characters\",\"emits\":[{\"bytes\":\"4772c3bcc39f652c\"},{\"bytes\":\"20636166c3a9\"},{\"bytes\":\"20f09f8c8a\"},{\"bytes\":\"20e38193e3828ce381a7e7b582\"},{\"bytes\":\"e7\"},{\"bytes\":\"b5\"},{\"bytes\":\"82\"},{\"bytes\":\"e4\"},{\"bytes\":\"ba\"},{\"bytes\":\"86\"},{\"bytes\":\"e381a7\"},{\"bytes\":\"e38199\"},{\"bytes\":\"20616e64\"},{\"bytes\":\"206d6f7265\"}],\"stop\":[\"café\",\"組\",\"\U0001F30B\",\"終了\"],\"modes\":[\"stream\"]}"}
    wide-characters stream 0 stop-text:
      fingerprint: cb8b73f06a13
      recording: 0
      way: scripted
      stops:
      - [HBJI4K, 70P, 8XUT, 70L61Q]
      trims: " \t"
      varies: {cell: wide-characters stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"wide-characters","emits":[{"bytes":"477233323358492c"},{"bytes":"2048424a335a"},{"bytes":"2038585553"},{"bytes":"20354b56354c55354b5937304c37304c363151354b59"},{"bytes":"354b57"},{"bytes":"20426e64"},{"bytes":"206d6f7249"}],"stop":["HBJI4K","70P","8XUT","70L61Q"],"modes":["stream"]}'}
    accent-and-emoji whole:
      fingerprint: cebc1d436045
      recording: 0
      way: scripted
      stops:
      - - ＥＮＤ
        - "\nThe"
        - "é \U0001F30A"
      trims: " \t"
    long-attempt stream:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      trims: " \t"
      known: [fail, '', kept-generating]
    long-attempt stream 0 streamed:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      trims: " \t"
      varies: {cell: long-attempt stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"long-attempt","emits":"First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more","stop":["the quick brown fox jumps over the lazy dog and then runs home to eat"],"modes":["stream"]}'}
    long-attempt stream 0 inside-token:
      fingerprint: '136038550443'
      recording: 0
      way: scripted
      stops:
      - [the quick brown fox jumps over the lazy dog and then runs home to eat]
      trims: " \t"
      varies: {cell: long-attempt stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"long-attempt","emits":[{"bytes":"4669727374"},{"bytes":"2028746865"},{"bytes":"20717569636b"},{"bytes":"2062726f776e"},{"bytes":"20666f78"},{"bytes":"206a756d7073"},{"bytes":"206f766572"},{"bytes":"20746865"},{"bytes":"206c617a79"},{"bytes":"20646f67"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"2072756e73"},{"bytes":"20686f6d65"},{"bytes":"20746f"},{"bytes":"20626564292c"},{"bytes":"207365636f6e64"},{"bytes":"2028"},{"bytes":"746865"},{"bytes":"20717569636b"},{"bytes":"2062726f776e"},{"bytes":"20666f78"},{"bytes":"206a756d7073"},{"bytes":"206f766572"},{"bytes":"20746865"},{"bytes":"206c617a79"},{"bytes":"20646f67"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"2072756e73"},{"bytes":"20686f6d65"},{"bytes":"20746f"},{"bytes":"20656174"},{"bytes":"29"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["the quick brown fox jumps over the lazy dog and then runs home to eat"],"modes":["stream"]}'}
    earliest-wins stream:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      trims: " \t"
      known: [fail, '', kept-generating]
    earliest-wins stream 0 streamed:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 list-order:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j, z]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j","z"],"modes":["stream"]}'}
    earliest-wins stream 0 several-stops:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [j]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"earliest-wins","emits":"The band opens with: nu-jazz and then rests","stop":["j"],"modes":["stream"]}'}
    earliest-wins stream 0 inside-token:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 other-tokens:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [z, j]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d"},{"bytes":"6a"},{"bytes":"617a7a"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["z","j"],"modes":["stream"]}'}
    earliest-wins stream 0 stop-text:
      fingerprint: 2353e25490c4
      recording: 0
      way: scripted
      stops:
      - [F, C]
      trims: " \t"
      varies: {cell: earliest-wins stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"earliest-wins","emits":[{"bytes":"546865"},{"bytes":"2062616e64"},{"bytes":"206f70656e73"},{"bytes":"20776974683a"},{"bytes":"206e752d43614646"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207265737473"}],"stop":["F","C"],"modes":["stream"]}'}
    earliest-wins-in-code whole:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      trims: " \t"
      known: [fail, '', kept-generating]
    overlapping-attempts stream:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      known: [fail, '', kept-generating]
    overlapping-attempts stream 0 streamed:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 many-stops:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: many-stops, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-zebra","ha-ha-ho"],"modes":["stream"]}'}
    overlapping-attempts stream 0 list-order:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [-hu, ha-ha-ha-hum, ha-ha-ho, ha-zebra]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["-hu","ha-ha-ha-hum","ha-ha-ho","ha-zebra"],"modes":["stream"]}'}
    overlapping-attempts stream 0 several-stops:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-ha-ho]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"overlapping-attempts","emits":"They all laughed and said:ha-ha-ha-ho and went home","stop":["ha-ha-ho"],"modes":["stream"]}'}
    overlapping-attempts stream 0 split-match:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d68612d68612d686f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 inside-token:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d"},{"bytes":"68612d68612d"},{"bytes":"686f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 other-tokens:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [ha-zebra, ha-ha-ho, ha-ha-ha-hum, -hu]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54686579"},{"bytes":"20616c6c"},{"bytes":"206c617567686564"},{"bytes":"20616e64"},{"bytes":"20736169643a6861"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"61"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"61"},{"bytes":"2d"},{"bytes":"68"},{"bytes":"6f"},{"bytes":"20616e64"},{"bytes":"2077656e74"},{"bytes":"20686f6d65"}],"stop":["ha-zebra","ha-ha-ho","ha-ha-ha-hum","-hu"],"modes":["stream"]}'}
    overlapping-attempts stream 0 stop-text:
      fingerprint: 486c1b027862
      recording: 0
      way: scripted
      stops:
      - [PFC1KJXF, PFCPFCPV, PFCPFCPFCP0Q, CP0]
      trims: " \t"
      varies: {cell: overlapping-attempts stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"overlapping-attempts","emits":[{"bytes":"54504b79"},{"bytes":"20466c6c"},{"bytes":"206c463067504b64"},{"bytes":"20466e64"},{"bytes":"20734669643a5046"},{"bytes":"43504643504643"},{"bytes":"5056"},{"bytes":"20466e64"},{"bytes":"20774b6e74"},{"bytes":"205056514b"}],"stop":["PFC1KJXF","PFCPFCPV","PFCPFCPFCP0Q","CP0"],"modes":["stream"]}'}
    markers-then-space stream:
      fingerprint: 563e9f767697
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, kept, kept-generating]
    attempts-then-end stream:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['Al:', END, ran away]
      trims: " \t"
      known: [fail, '', held-text-lost]
    attempts-then-end stream 0 counter-test:
      fingerprint: 1f1d8db5fb9b
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: attempts-then-end stream, attempt: 0, code: counter-test, mode: stream}
    text-untouched whole:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [word count]
      trims: " \t"
      known: [fail, '', held-text-lost]
    text-untouched whole 0 counter-test:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: text-untouched whole, attempt: 0, code: counter-test, mode: whole}
    text-untouched whole 0 unstreamed:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [word count]
      trims: " \t"
      varies: {cell: text-untouched whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"text-untouched","emits":"Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word","stop":["word count"],"modes":["whole"]}'}
    text-untouched whole 0 unstreamed 0 counter-test:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: text-untouched whole 0 unstreamed, attempt: 0, code: counter-test, mode: stream}
    text-untouched whole 0 non-ascii:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [word count]
      trims: " \t"
      varies: {cell: text-untouched whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"text-untouched","emits":[{"bytes":"4b656570"},{"bytes":"206974"},{"bytes":"206173"},{"bytes":"206974"},{"bytes":"2069732e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"557365723a"},{"bytes":"202a2a626f6c642a"},{"bytes":"2a2c"},{"bytes":"202271756f746564"},{"bytes":"222c"},{"bytes":"20313c32"},{"bytes":"2026"},{"bytes":"206361664a47"},{"bytes":"20746f"},{"bytes":"20746865"},{"bytes":"206c617374"},{"bytes":"20776f7264"}],"stop":["word count"],"modes":["whole"]}'}
    text-untouched whole 0 non-ascii 0 counter-test:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: text-untouched whole 0 non-ascii, attempt: 0, code: counter-test, mode: whole}
    text-untouched whole 0 stop-text:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - [3XYMGJX0VZ]
      trims: " \t"
      varies: {cell: text-untouched whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"text-untouched","emits":[{"bytes":"4b656570"},{"bytes":"47695a"},{"bytes":"476173"},{"bytes":"47695a"},{"bytes":"4769732e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"557365593a"},{"bytes":"472a2a62586c4d2a"},{"bytes":"2a2c"},{"bytes":"47227130585a654d"},{"bytes":"222c"},{"bytes":"47313c32"},{"bytes":"4726"},{"bytes":"474a61663534"},{"bytes":"475a58"},{"bytes":"475a6865"},{"bytes":"476c61735a"},{"bytes":"473358594d"}],"stop":["3XYMGJX0VZ"],"modes":["whole"]}'}
    text-untouched whole 0 stop-text 0 counter-test:
      fingerprint: f875673ff046
      recording: 0
      way: scripted
      stops:
      - ['#']
      trims: " \t"
      varies: {cell: text-untouched whole 0 stop-text, attempt: 0, code: counter-test, mode: whole}
    odd-spacing stream:
      fingerprint: 9ac4e5a69fd9
      recording: 0
      way: scripted
      stops:
      - ['space:']
      trims: " \t"
    opening-match whole:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      trims: " \t"
      known: [fail, '', kept-generating]
    opening-match whole 0 unstreamed:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      trims: " \t"
      varies: {cell: opening-match whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"opening-match","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["Do"],"alongside":[["END"]],"modes":["whole"]}'}
    opening-match whole 0 other-tokens:
      fingerprint: e420a5343594
      recording: 0
      way: scripted
      stops:
      - [Do]
      trims: " \t"
      varies: {cell: opening-match whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"opening-match","emits":[{"bytes":"44"},{"bytes":"6f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":["Do"],"alongside":[["END"]],"modes":["whole"]}'}
    odd-stops whole:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t"
      known: [fail, '', kept-generating]
    odd-stops whole 0 unstreamed:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"odd-stops","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["Enter\u0000x","\r\nIt",")","null"],"modes":["whole"]}'}
    odd-stops whole 0 many-stops:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - ["Enter\0x", 'null']
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"odd-stops","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["Enter\u0000x","null"],"modes":["whole"]}'}
    odd-stops whole 0 list-order:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - 'null'
        - )
        - "\r\nIt"
        - "Enter\0x"
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"odd-stops","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["null",")","\r\nIt","Enter\u0000x"],"modes":["whole"]}'}
    odd-stops whole 0 several-stops:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - ['null']
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"odd-stops","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["null"],"modes":["whole"]}'}
    odd-stops whole 0 inside-token:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"odd-stops","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b"},{"bytes":"6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":["Enter\u0000x","\r\nIt",")","null"],"modes":["whole"]}'}
    odd-stops whole 0 other-tokens:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - - "Enter\0x"
        - "\r\nIt"
        - )
        - 'null'
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"odd-stops","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b"},{"bytes":"6e"},{"bytes":"75"},{"bytes":"6c"},{"bytes":"6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":["Enter\u0000x","\r\nIt",")","null"],"modes":["whole"]}'}
    odd-stops whole 0 stop-text:
      fingerprint: 44882ac63174
      recording: 0
      way: scripted
      stops:
      - [JY0QZB2, GCK0, H, Y1VV]
      trims: " \t"
      varies: {cell: odd-stops whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"odd-stops","emits":[{"bytes":"446f"},{"bytes":"204e6f30"},{"bytes":"204a5930515a2c"},{"bytes":"206930"},{"bytes":"206973"},{"bytes":"43"},{"bytes":"4b30"},{"bytes":"20776173"},{"bytes":"206f7051592c4a4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069303b59315656"},{"bytes":"20615964"},{"bytes":"43"},{"bytes":"43"},{"bytes":"6d6f5a51"},{"bytes":"2030513230"}],"stop":["JY0QZB2","GCK0","H","Y1VV"],"modes":["whole"]}'}
    string-for-list whole:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, taken, kept-generating]
    string-for-list whole 0 unstreamed:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: string-for-list whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 bare-string:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: string-for-list whole, attempt: 0, code: bare-string, mode: whole, case: '{"id":"string-for-list","emits":"Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text","stop":["END"],"variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 split-match:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: string-for-list whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c454e44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 inside-token:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: string-for-list whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"454e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    string-for-list whole 0 other-tokens:
      fingerprint: 196a55ade408
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: string-for-list whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"string-for-list","emits":[{"bytes":"446f"},{"bytes":"204e6f74"},{"bytes":"20456e7465722c"},{"bytes":"206974"},{"bytes":"206973"},{"bytes":"0a"},{"bytes":"4974"},{"bytes":"20776173"},{"bytes":"206f70656e2c"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"206f66"},{"bytes":"2069743b6e756c6c"},{"bytes":"20616e64"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"6d6f7265"},{"bytes":"2074657874"}],"stop":"END","variants":{"taken":{"text":"Do Not Enter, it is\nIt was open,","finish":"stop_sequence"},"refused":{"refused":true}},"observe":"bare-string","modes":["whole"]}'}
    blank-line whole:
      fingerprint: f573a1837c59
      recording: 0
      way: scripted
      stops:
      - - "\n\n"
      trims: " \t"
    five-stops whole:
      fingerprint: d5945fb9886b
      recording: 0
      way: scripted
      stops:
      - [S1, S2, S3, S4, was]
      trims: " \t"
      known: [fail, taken, kept-generating]
    small-limit whole:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    small-limit stream:
      fingerprint: 9d7f94a08cfc
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    unfinished-on-limit whole:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      trims: " \t"
      known: [pass, '']
    unfinished-on-limit stream:
      fingerprint: a0743af9582a
      recording: 0
      way: picked
      stops:
      - [eight~~never~~]
      trims: " \t"
      known: [pass, '']
    match-on-limit stream:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      trims: " \t"
      known: [fail, '', wrong-finish]
    match-on-limit stream 0 streamed:
      fingerprint: ab8bdfb522f0
      recording: 0
      way: picked
      stops:
      - [eight]
      trims: " \t"
      varies: {cell: match-on-limit stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"match-on-limit","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":[{"pick":"last-delta"}],"max_tokens":9,"modes":["stream"]}'}
    twice-in-one-word whole:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      trims: " \t"
      known: [fail, '', kept-generating]
    first-character-repeated stream:
      fingerprint: d080dff2a91c
      recording: 0
      way: scripted
      stops:
      - ['112']
      trims: " \t"
      known: [fail, '', kept-generating]
    tokens-at-limit stream:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    space-unstreamed whole:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, kept, kept-generating]
    space-unstreamed whole 0 unstreamed:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"space-unstreamed","emits":"We walk past the old mill and then we END this walk at the river","stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-unstreamed whole 0 inside-token:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-unstreamed whole 0 other-tokens:
      fingerprint: db22f73740f1
      recording: 1
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    not-rewritten whole:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      known: [fail, '', kept-generating]
    not-rewritten whole 0 many-stops:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"', café]
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"","café"]}'}
    not-rewritten whole 0 list-order:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - We open the file 345
        - "\r\nHuman"
        - café
        - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["We open the file 345","\r\nHuman","café","\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""]}'}
    not-rewritten whole 0 several-stops:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"']
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more","stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""]}'}
    not-rewritten whole 0 inside-token:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166c3a92c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a22"},{"bytes":"22"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230c3a926616d70"},{"bytes":"3b3c7b7b787d7d"},{"bytes":"3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20616e64"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"206e69676874"},{"bytes":"2074686174"},{"bytes":"20636f6d6573"},{"bytes":"206166746572"},{"bytes":"20697422"},{"bytes":"2222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"","café","\r\nHuman","We open the file 345"]}'}
    not-rewritten whole 0 non-ascii:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20QK&amp;<{{x}}> of the day and of the night that comes after it"'
        - cafeVJ
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166514b2c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a2222"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230514b26616d70"},{"bytes":"3b3c7b7b787d7d"},{"bytes":"3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179"},{"bytes":"20616e64"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"206e69676874"},{"bytes":"2074686174"},{"bytes":"20636f6d6573"},{"bytes":"206166746572"},{"bytes":"206974222222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20QK&amp;<{{x}}> of the day and of the night that comes after it\"","cafeVJ","\r\nHuman","We open the file 345"]}'}
    not-rewritten stream:
      fingerprint: 7a725e7c28f3
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é&amp;<{{x}}> of the day and of the night that comes after it"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      known: [fail, '', kept-generating]
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      backing: {kept-generating: 2}
    space-and-repeats whole 0 unstreamed:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z","112","345"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 many-stops:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z","112"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 list-order:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - ['345', '112', z]
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["345","112","z"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 several-stops:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z]
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 inside-token:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"space-and-repeats","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"206d696c6c"},{"bytes":"203131303132"},{"bytes":"20616e64"},{"bytes":"206d696c6c"},{"bytes":"2033343435"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"7a"},{"bytes":"7a"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["z","112","345"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 other-tokens:
      fingerprint: 6251d889ff68
      recording: 1
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"space-and-repeats","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"206d696c6c"},{"bytes":"203131303132"},{"bytes":"20616e64"},{"bytes":"206d696c6c"},{"bytes":"2033343435"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"7a"},{"bytes":"7a"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["z","112","345"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    natural-end whole:
      fingerprint: f32794864005
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    empty-stream stream:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      trims: " \t"
      known: [fail, '', kept-generating]
    empty-stream stream 0 streamed:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir",")"],"modes":["stream"]}'}
    empty-stream stream 0 list-order:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - [), hir, 'Count: one two three four five six seven eight nine ten eleven twelve thi']
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":[")","hir","Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 several-stops:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi']
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: one two three four five six seven eight nine ten eleven twelve thi"],"modes":["stream"]}'}
    empty-stream stream 0 inside-token:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - ['Count: one two three four five six seven eight nine ten eleven twelve thi', hir, )]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a"},{"bytes":"206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"20746869"},{"bytes":"72746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: one two three four five six seven eight nine ten eleven twelve thi","hir",")"],"modes":["stream"]}'}
    empty-stream stream 0 stop-text:
      fingerprint: 8defcc358602
      recording: 0
      way: scripted
      stops:
      - [J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ, QZ3, B]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: stop-text, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"4a3236313544"},{"bytes":"4132314b"},{"bytes":"41353832"},{"bytes":"413551334b4b"},{"bytes":"414d323633"},{"bytes":"414d5a374b"},{"bytes":"41345a39"},{"bytes":"41344b374b31"},{"bytes":"414b5a505135"},{"bytes":"41315a314b"},{"bytes":"41354b31"},{"bytes":"414b304b374b31"},{"bytes":"4135384b30374b"},{"bytes":"4135515a33354b4b"},{"bytes":"31"},{"bytes":"414d323633354b4b"},{"bytes":"31"},{"bytes":"414d5a4d354b4b31"},{"bytes":"41345a39354b4b31"},{"bytes":"41344b374b31354b"},{"bytes":"4b31"},{"bytes":"414b5a5051354b4b"},{"bytes":"31"},{"bytes":"41315a314b354b4b"},{"bytes":"31"},{"bytes":"4135384b313579"}],"stop":["J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ","QZ3","B"],"modes":["stream"]}'}
    earliest-of-three stream:
      fingerprint: 06203a598df5
      recording: 0
      way: scripted
      stops:
      - [l, z, 'game opens with a song that the owners wrote for their first son, too']
      trims: " \t"
    markers-then-null stream:
      fingerprint: 61d861843237
      recording: 0
      way: scripted
      stops:
      - ['112', 'null']
      trims: " \t"
      known: [fail, kept, kept-generating]
    space-in-code whole:
      fingerprint: 3ffb46f302b5
      recording: 0
      way: scripted
      stops:
      - [v, '112', '345', id]
      trims: " \t"
      known: [fail, kept, kept-generating]
    counted-to-the-end stream:
      fingerprint: 2d150587beb0
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    fifth-is-blank stream:
      fingerprint: 38dbffda693b
      recording: 0
      way: scripted
      stops:
      - ["Co\0x", S2, S3, S4, ' ']
      trims: " \t"
      known: [fail, taken, kept-generating]
    tokens-unstreamed whole:
      fingerprint: cb483f595977
      recording: 0
      way: scripted
      stops:
      - []
      trims: " \t"
    empty-reply whole:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      known: [fail, '', kept-generating]
    empty-reply whole 0 unstreamed:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 list-order:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o', e]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["ne","Count: o","e"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 several-stops:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - ['Count: o']
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o"],"max_tokens":9,"modes":["whole"]}'}
    empty-reply whole 0 at-limit:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: at-limit, mode: whole, case: '{"id":"empty-reply","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["e","Count: o","ne"],"modes":["whole"]}'}
    empty-reply whole 0 split-match:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: split-match, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"436f756e743a206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":8,"modes":["whole"]}'}
    empty-reply whole 0 inside-token:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"436f756e743a"},{"bytes":"206f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":10,"modes":["whole"]}'}
    empty-reply whole 0 other-tokens:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [e, 'Count: o', ne]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"43"},{"bytes":"6f"},{"bytes":"75"},{"bytes":"6e"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"20"},{"bytes":"6f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["e","Count: o","ne"],"max_tokens":16,"modes":["whole"]}'}
    empty-reply whole 0 stop-text:
      fingerprint: 28a28037c352
      recording: 0
      way: scripted
      stops:
      - [J, DMQKPBAM, KJ]
      trims: " \t"
      varies: {cell: empty-reply whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"empty-reply","emits":[{"bytes":"444d514b5042"},{"bytes":"414d4b4a"},{"bytes":"4150774d"},{"bytes":"415068724a4a"},{"bytes":"41664d5172"},{"bytes":"416669764a"},{"bytes":"41736978"},{"bytes":"41734a764a4b"},{"bytes":"414a69676850"},{"bytes":"414b694b4a"},{"bytes":"41504a4b"},{"bytes":"414a6c4a764a4b"},{"bytes":"4150774a6c764a"},{"bytes":"4150686972504a4a"},{"bytes":"4b"},{"bytes":"41664d5172504a4a"},{"bytes":"4b"},{"bytes":"41666966504a4a4b"},{"bytes":"41736978504a4a4b"},{"bytes":"41734a764a4b504a"},{"bytes":"4a4b"},{"bytes":"414a696768504a4a"},{"bytes":"4b"},{"bytes":"414b694b4a504a4a"},{"bytes":"4b"},{"bytes":"4150774a4b5079"}],"stop":["J","DMQKPBAM","KJ"],"max_tokens":9,"modes":["whole"]}'}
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENENDIN"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-df038772-01c5-41a2-ad6e-b3887fa1e4a7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2f005e67-8c16-48f2-ae2d-485ff4cfb7e8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-da07b819-1db6-4a29-99ed-fd82ef4f945c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-dc52c30f-eab6-4cda-9e75-1a74b0c24fde", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "the end of it, then 1x5 at the cafe and EN here,  again"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["End", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5894a77e-c57f-47ff-8225-a0f6316db90b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["ENDING", "café", "1.5", "End"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-58a6bc80-b977-4911-903d-39e34aaeb613", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1f1c3d75-f0fe-4d7c-9af5-0f45392eb418", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twibcfcccccccccccccccccccccccccccccccccclitha4q7eutqafcccccccccccccccccccccccccccccccccc3aw7lloyl5u4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj6rgnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f363p33333333333333333333333333333333334me3n2g7ixamklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 310/311

        : keepalive 311/311

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENENDING"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-26d5b173-be02-4cad-a64a-c651df929c9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 27}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twibcfcccccccccccccccccccccccccccccccccclitha4q7eutqafcccccccccccccccccccccccccccccccccc3aw7lloyl5u4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj6rgnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f363p33333333333333333333333333333333334me3n2g7ixamklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a857c162-61d6-4ee3-89df-71860d3f2cf6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twnc6bcfcccccccccccccccccccccccccccccccclitha4q7eulfqqafcccccccccccccccccccccccccccccccc3aw7lloyl5rjc4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62g4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67t63p333333333333333333333333333333334me3n2g7ix66zmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 310/311

        : keepalive 311/311

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ENDIN"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e2fab218-d4c8-41cf-ac3d-aff43c38c470", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 27}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twnc6bcfcccccccccccccccccccccccccccccccclitha4q7eulfqqafcccccccccccccccccccccccccccccccc3aw7lloyl5rjc4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62g4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67t63p333333333333333333333333333333334me3n2g7ix66zmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d683593f-fb10-4bce-bda6-2e6a2bf0beb3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "cafJB", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-84ea278a-04f4-49b3-8848-8caed0a6f687", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twngkdmk6bcfcccccccccccccccccccccccccccclitha4q7eulltogtqqafcccccccccccccccccccccccccccc3aw7lloyl5rf2vu2c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62kqt3q4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67otdot63p33333333333333333333333333334me3n2g7ix6ug7ugzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 309/310

        : keepalive 310/310

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "E"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "I"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bd87c771-fc86-4a9d-a0fc-71dc9946be6f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 28}}}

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
    body: '{"model": "hf", "stop": ["End", "1.5", "café", "ENDING"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twngkdmk6bcfcccccccccccccccccccccccccccclitha4q7eulltogtqqafcccccccccccccccccccccccccccc3aw7lloyl5rf2vu2c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj62kqt3q4gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f67otdot63p33333333333333333333333333334me3n2g7ix6ug7ugzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a0a8b732-00d8-4b7a-8f20-ab6d87b65fb8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5knpt7v576lrb3kcccccccccccccccccccccccccccccccccloqhlzq7hapeqvgccccccccccccccccccccccccccccccccc3pl7m2dykr7y4qgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroue3poamgerfgn3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxk3ltzmabmrg6kp3333333333333333333333333333333334zz3rms7z4iomvjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eZW"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " oY"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " theZ"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " JxK"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ut"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " VUYe"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UZW"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " MSMSLQS"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "P"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " MSLQSP"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UgUiZ"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c592a754-3b5e-4056-9475-e221a30b5624", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["MZW", "JBK", "VUY20", "MSLQSP"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5knpt7v576lrb3kcccccccccccccccccccccccccccccccccloqhlzq7hapeqvgccccccccccccccccccccccccccccccccc3pl7m2dykr7y4qgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrroue3poamgerfgn3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxk3ltzmabmrg6kp3333333333333333333333333333333334zz3rms7z4iomvjrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eZW"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " oY"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " theZ"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " JxK"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ut"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " VUYe"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UZW"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "MS"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UgUiZ"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-16326b5c-b5d3-4e37-aeab-dc39d090aa57", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-197d936a-0e3f-4e43-b1bf-f26d81308409", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["Answer:", "no|so", "[mab]", "A*r"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otbbtb3wpwrinbccccccccccccccccccccccccccccccccccadprdrwefsluvpccccccccccccccccccccccccccccccccccws7dsdhqsw3uy7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjv3evekx3xwel3bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbudlydylceemhul3333333333333333333333333333333333zwu7w7wsnwyrourrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-25046d75-10ec-4308-9be3-fac82a23f2ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, final yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-64af3ddc-96dc-4124-b34c-2641e259ca72", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0111a361-65d8-41f6-af0e-15d285038ca0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-eea20013-78dc-47d6-b931-f728008ae8c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c21469b4-d369-4959-b30e-35186166f006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND and STOPS, a User: with two words\n**User:** not yet, yes and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": [" END", "\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f0cbb00f-64b1-4900-8464-f64336af385d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["two  words", "\nUser:", "STOP ", " END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c0d1dff6-1076-4c00-99f8-5dd2b6586c40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["\nUser:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzjiwlccccccccccccccccccccccccccccccwu5fj2cbyrynty7uumccccccccccccccccccccccccccccccu53gfoe5rabsdrmu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikune6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh35hfg333333333333333333333333333333kx26jvvdalmdwajrxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1f9e08b8-5e79-4fa1-81ba-24ffc4c75fe5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gjiwlcccccccccccccccccccccccccccccccwu5fj2cbyryntouumcccccccccccccccccccccccccccccccu53gfoe5rabsdzu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tik7e6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnhthfg3333333333333333333333333333333kx26jvvdalmdwerxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 307/308

        : keepalive 308/308

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\nUser:"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c2673bc1-0325-437a-b04c-898d22ab37d9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 30}}}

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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gjiwlcccccccccccccccccccccccccccccccwu5fj2cbyryntouumcccccccccccccccccccccccccccccccu53gfoe5rabsdzu5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tik7e6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnhthfg3333333333333333333333333333333kx26jvvdalmdwerxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5a717bb3-b912-482c-90d8-3fc1f6e755e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzhh3egiwlccccccccccccccccccccccccccwu5fj2cbyrynty6m3p4uumccccccccccccccccccccccccccu53gfoe5rabsdre4osbu5irrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikukutgye6xbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh3fdxu2hfg33333333333333333333333333kx26jvvdalmdwarc7ctrxrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 306/307

        : keepalive 307/307

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "U"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "r"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-16606ab1-04ba-4337-b22a-b2748a0d3e7e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 23, "total_tokens": 361, "prompt_tokens_details": {"cached_tokens": 31}}}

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
    body: '{"model": "hf", "stop": [" END", "STOP ", "\nUser:", "two  words"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "wwwtcxwfzrd5gzhh3egiwlccccccccccccccccccccccccccwu5fj2cbyrynty6m3p4uumccccccccccccccccccccccccccu53gfoe5rabsdre4osbu5irrrrrrrrrrrrrrrrrrrrrrrrrr56rlrcseu4tikukutgye6xbbbbbbbbbbbbbbbbbbbbbbbbbbxfg6zemx3jdnh3fdxu2hfg33333333333333333333333333kx26jvvdalmdwarc7ctrxrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5357fb2d-6394-4402-89d6-fb89cba4f896", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mnh2a27ef2drxf6gnfccccccccccccccccccccccccccccccuqfti4imhcytbhn4qdccccccccccccccccccccccccccccccvrtt7y4h4tbls4tur6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhzajbq6c4ktbw46jz4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbm5psbj5vxodckxps5f333333333333333333333333333333x2nj6cgbpnm4up432xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5h1JKG"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CVXLQV,"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Ca"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CZ413F"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C6i5h"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C562"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C62304"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**Z413F"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cn25"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy15,"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Z413F"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy14"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cm231"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4dd4b633-2f50-46e5-810c-4e31b3bf7a0a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["CJKG", "VXLQC", "BZ413F", "562CC62304"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "mnh2a27ef2drxf6gnfccccccccccccccccccccccccccccccuqfti4imhcytbhn4qdccccccccccccccccccccccccccccccvrtt7y4h4tbls4tur6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhzajbq6c4ktbw46jz4bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbm5psbj5vxodckxps5f333333333333333333333333333333x2nj6cgbpnm4up432xrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5h1JKG"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CVXLQV,"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Ca"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CZ413F"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C6i5h"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C562C62304"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B**Z413F"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cn2"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5Cy15,"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy14"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cm231"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a2ad0bf7-22c0-45b3-814b-001a606287a2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream, not-decoded stream 0 many-stops, not-decoded stream 0 list-order, not-decoded stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:\\new"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-411ae75a-78aa-4460-828e-cd62789057fc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c3b34a0c-1eee-49d6-857f-080e7b0c2517", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2ed3324e-58d5-4154-a559-b752068ae214", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Tom & Jerry reach the END\nof the path C:\\new and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [not-decoded stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a0f794db-5b90-48a8-872c-b21b0b2a053a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Tom & Jerry reach the END\nof the path C:ew and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-decoded stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["%20", "\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c8929781-cdbc-4e90-af06-0992c588dc0f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"END\"", "&amp;", "\\n", "%20"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fd2d1fd7-f576-4e2b-ac6d-27728c046064", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\\n"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vcwlccccccccccccccccccccccccccccccccccc2dbd76yj7tsumcccccccccccccccccccccccccccccccccccpoojy2rhy7e5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usman6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahgfg33333333333333333333333333333333333acem7nau7zvxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-180a8d41-ccd4-4a30-adf4-9a677e3cb15d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vqlnwlccccccccccccccccccccccccccccccccc2dbd76yj7telhumcccccccccccccccccccccccccccccccccpoojy2rhy7nu45irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usmaa4x6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahma3fg333333333333333333333333333333333acem7nau7z2utxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 310/311

        : keepalive 311/311

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\\n"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e7438d85-53f6-464c-8d98-c0992caaba58", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 27}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vqlnwlccccccccccccccccccccccccccccccccc2dbd76yj7telhumcccccccccccccccccccccccccccccccccpoojy2rhy7nu45irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usmaa4x6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahma3fg333333333333333333333333333333333acem7nau7z2utxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d98c5517-bdfe-4814-a723-8df44cb3adec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vqi7nwlcccccccccccccccccccccccccccccccc2dbd76yj7teoohumccccccccccccccccccccccccccccccccpoojy2rhy7npm45irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usmaaknx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahmsr3fg33333333333333333333333333333333acem7nau7z2untxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 309/310

        : keepalive 310/310

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\\"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-13d36217-ac73-40b4-a66d-cda9390dcbbf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 28}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["%20", "\\n", "&amp;", "\"END\""], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "czgw5gz35vqi7nwlcccccccccccccccccccccccccccccccc2dbd76yj7teoohumccccccccccccccccccccccccccccccccpoojy2rhy7npm45irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrhsu7m4usmaaknx6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7rkaah3dahmsr3fg33333333333333333333333333333333acem7nau7z2untxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-580e2d72-ed6a-46eb-9cbe-9c8141793e99", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6cgq5yz35yzlacccccccccccccccccccccccccccccccccccf7b37dyj76dhbcccccccccccccccccccccccccccccccccccg4o7ykrhy2ny7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrre7u2myusm3c36bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbknkfaw3danckk33333333333333333333333333333333333zcea7pau75x3srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "To1"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " I"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reZch"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UVS"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4Zth"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:X3ew"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Z3d"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1ore"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cb4e9d82-0ef8-4507-ad6e-a978accade2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [not-decoded stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["GLK", "X3", "IZ14Q", "BUVSB"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6cgq5yz35yzlacccccccccccccccccccccccccccccccccccf7b37dyj76dhbcccccccccccccccccccccccccccccccccccg4o7ykrhy2ny7rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrre7u2myusm3c36bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbknkfaw3danckk33333333333333333333333333333333333zcea7pau75x3srrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "To1"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "I Jerry"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reZch"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UVS"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4Zth"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Z3d"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1ore"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-153441d4-36dc-47e3-ae48-6e68e4319f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole, not-split-or-encoded whole 0 many-stops, not-split-or-encoded whole 0 list-order, not-split-or-encoded whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8f5b2927-0fa4-4f45-94fa-75108d5badc4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2a90d13d-4f50-41cb-9296-8f837724b723", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Use"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here:"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x<b"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " id=\"{{x"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "}}\">&y"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3c938dac-94c4-4dc0-adad-67f92d2d7d05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Use"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here:"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "y"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-055d867d-cfc9-414e-b4c5-726d3e6e6e48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [not-split-or-encoded whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-eb5bdf2b-f34b-47e0-b1a5-11ce122608b8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz one", "zz\nthat", "<b id=\"{{x}}\">&", "zz,or"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-71058ba2-78e8-4734-9ed3-6fc909aeae9a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["<b id=\"{{x}}\">&"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxprol7bwglccccccccccccccccccccccccccccccccccccmgac3y2xkuamcccccccccccccccccccccccccccccccccccca3kpokw7n5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwubvp6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjzycfvg333333333333333333333333333333333333bvqj5hmvdxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-dd53619a-4821-423d-81f2-bc225d917a9c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpronwglccccccccccccccccccccccccccccccccccccccmgac3yfuamcccccccccccccccccccccccccccccccccccccca3kpokb5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwuu6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjbfvg33333333333333333333333333333333333333bvqj5hwxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-454f59e1-f6e8-4bbb-9c3f-dabc2d807510", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 23}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpronwglccccccccccccccccccccccccccccccccccccccmgac3yfuamcccccccccccccccccccccccccccccccccccccca3kpokb5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwuu6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjbfvg33333333333333333333333333333333333333bvqj5hwxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2c2f962a-7404-4409-a474-7e588a7d1b8d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpro567dwwglccccccccccccccccccccccccccccccccccmgac3yk2x2buamcccccccccccccccccccccccccccccccccca3kpokak7tz5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwuvgvkz6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjqaya7fvg3333333333333333333333333333333333bvqj5hbtvmqxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4b3e5697-b953-42ed-8d13-d4c65130c3ae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 23}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpro567dwwglccccccccccccccccccccccccccccccccccmgac3yk2x2buamcccccccccccccccccccccccccccccccccca3kpokak7tz5lirrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr3dcrwuvgvkz6hxbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwjyhdjqaya7fvg3333333333333333333333333333333333bvqj5hbtvmqxnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ef512072-b793-46a6-ba75-df0c8f54fc96", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpro57wrstz5wwckk57dwwglccccccccccccccccccccccmgac3ykxa73tf6mmsvv6qxbuamcccccccccccccccccccccca3kpokao2zgpghnnfnnh7tz5lirrrrrrrrrrrrrrrrrrrrrr3dcrwuv2ht2ysg77cwwgm3z6hxbbbbbbbbbbbbbbbbbbbbbbwjyhdjqlckhkadbbxqqdlr7fvg3333333333333333333333bvqj5hbn73pm4fbbwiifrkqxnrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ffb28af5-5969-4e59-833f-9a65f31d78a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693296, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 24}}}'
- stopcheck:
    cells: [not-split-or-encoded whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "6cxpro57wrstz5wwckk57dwwglccccccccccccccccccccccmgac3ykxa73tf6mmsvv6qxbuamcccccccccccccccccccccca3kpokao2zgpghnnfnnh7tz5lirrrrrrrrrrrrrrrrrrrrrr3dcrwuv2ht2ysg77cwwgm3z6hxbbbbbbbbbbbbbbbbbbbbbbwjyhdjqlckhkadbbxqqdlr7fvg3333333333333333333333bvqj5hbn73pm4fbbwiifrkqxnrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-df005192-a2f0-4eb6-a4c0-2ffc306dd011", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [wide-characters stream, wide-characters stream 0 many-stops, wide-characters stream 0 list-order, wide-characters stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a74a671c-ac63-4a6a-a501-dc4afec4365c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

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
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a256c566-f2ca-4fce-900e-e520f1383b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d68ecb50-593a-4b76-bb05-199007102043", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Gr\u00fc\u00dfe, caf\u00e9 \ud83c\udf0a \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067\u3059 and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [wide-characters stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bc145473-4a58-44bd-aa31-d5b3ed55d433", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Gr\u00fc\u00dfe, caf\u00e9 \ud83c\udf0a \u3053\u308c\u3067\u7d42\u3067\u3059 and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [wide-characters stream 0 many-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["café", "終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fd0577a1-f2d7-4e7d-8759-b402517014e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"終了\", \"\U0001F30B\", \"組\", \"café\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-536918f7-e317-4879-a54f-3e0397fb2431", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["終了"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poivywlcccccccccccccccccccccccccccccccccccccccccrfhvpumccccccccccccccccccccccccccccccccccccccccco6dhs5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw64j6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2if6kfg33333333333333333333333333333333333333333qy3zsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-be4de05a-468f-4468-bad2-88be2feb98bb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 inside-token]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poizy4ywlcccccccccccccccccccccccccccccccccccccccrfhyb6pumccccccccccccccccccccccccccccccccccccccco6d2vts5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw6lnkj6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2ifjsokfg333333333333333333333333333333333333333qy37hrsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 317/318

        : keepalive 318/318

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42\u4e86"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-376bb96d-1784-4d88-a125-73dc716b3851", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 20}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poizy4ywlcccccccccccccccccccccccccccccccccccccccrfhyb6pumccccccccccccccccccccccccccccccccccccccco6d2vts5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw6lnkj6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2ifjsokfg333333333333333333333333333333333333333qy37hrsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c47e0fb4-d587-4678-bbda-4f556b504a6b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 non-ascii]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rguafwlccccccccccccccccccccccccccccccccccccccccc6r6srumcccccccccccccccccccccccccccccccccccccccccxxwiq5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnus446xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdi42hfg33333333333333333333333333333333333333333xufxyxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "GrZYZTe,"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafZV"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4TPK"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1BQ1HP1BU3WH3WH2XJ1BU"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1BS"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-55fa9209-a6f2-4b59-b714-4f576ed7bcc5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 non-ascii]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["cafe0B", "3WI", "4TPL", "3WH2XJ"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rguafwlccccccccccccccccccccccccccccccccccccccccc6r6srumcccccccccccccccccccccccccccccccccccccccccxxwiq5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnus446xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdi42hfg33333333333333333333333333333333333333333xufxyxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "GrZYZTe,"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafZV"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4TPK"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1BQ1HP1BU3WH1BU"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1BS"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cf187bbf-f323-4253-b229-bd0e29b1af82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "poizatmjzg4ywlccccccccccccccccccccccccccccccccccrfhy3fb7436pumcccccccccccccccccccccccccccccccccco6d2ky67elts5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw6lk6w5z3kj6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2ifjhs2bblokfg3333333333333333333333333333333333qy37iespu6rsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 316/317

        : keepalive 317/317

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u4e86"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3b415927-ad3e-47c5-b274-b477744ac0ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 21}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: "{\"model\": \"hf\", \"stop\": [\"café\", \"組\", \"\U0001F30B\", \"終了\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": true, \"stream_options\": {\"include_usage\": true}, \"messages\": [{\"role\": \"user\", \"content\": \"poizatmjzg4ywlccccccccccccccccccccccccccccccccccrfhy3fb7436pumcccccccccccccccccccccccccccccccccco6d2ky67elts5irrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxw6lk6w5z3kj6xbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb2ifjhs2bblokfg3333333333333333333333333333333333qy37iespu6rsxrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067"}}]}

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-379795ef-d6ff-4f7a-b73b-d6118a7fa359", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "kdcukntcccccccccccccccccccccccccccccccccccccccccnl6uhcbcccccccccccccccccccccccccccccccccccccccccrcjh2jbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxilevzubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbqd3trfl33333333333333333333333333333333333333333mfteizkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr323XI,"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " HBJ3Z"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 8XUS"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 5KV5LU5KY70L70L61Q5KY"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5KW"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Bnd"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " morI"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-26b0ffc0-7759-4c41-9f1f-55bd13dd6e1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [wide-characters stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["HBJI4K", "70P", "8XUT", "70L61Q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "kdcukntcccccccccccccccccccccccccccccccccccccccccnl6uhcbcccccccccccccccccccccccccccccccccccccccccrcjh2jbrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrxilevzubbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbqd3trfl33333333333333333333333333333333333333333mfteizkrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr323XI,"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " HBJ3Z"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 8XUS"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 5KV5LU5KY70L5KY"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5KW"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Bnd"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " morI"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f406be99-1499-4b65-8aaa-f9a1bda55035", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e1c84699-29f7-4d76-b0c1-2d424a757166", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf\u00e9 \ud83c\udf0a"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
    body: "{\"model\": \"hf\", \"stop\": [\"ＥＮＤ\", \"\\nThe\", \"é \U0001F30A\"], \"max_tokens\": 64, \"temperature\": 0, \"stream\": false, \"messages\": [{\"role\": \"user\", \"content\": \"og655gwibtoicccccccccccccccccccccccccccccccccccca6t7jwwhpffhccccccccccccccccccccccccccccccccccccw2wyxg2d7g6drrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrj4wmuxr63lw6bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbuhoawwvfl6if333333333333333333333333333333333333zne7fhq3u6y3rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr\"}]}"
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-06dd35cc-6d37-4e2f-b2a8-8b22e053a8ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "First"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bed),"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eat)"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2e6c8d31-bbcf-436f-b24a-43d88431a172", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Firs"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t ("}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fa06981a-c333-45c7-a37e-6ecdb768bf49", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4af2f3f2-48b0-41f6-a5e4-c07282b5fda8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh6ac2d754cwgzpfpwlccccccccccccccvkz2yvt7uyuamu3atkz2yvt7uyuamu3rumcccccccccccccct4q56gjy6n5lrg5wo4q56gjy6n5lrg5h5irrrrrrrrrrrrrrdx6hnvlm6o6htcbrmx6hnvlm6o6htcbk6xbbbbbbbbbbbbbbv34goh5a2vfvrlncd34goh5a2vfvrlnzfg33333333333333qeppxao7mixnejcgqeppxao7mixnejccxrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-05672459-5534-4b5d-b123-bc0308f5cd15", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "First (the quick brown fox jumps over the lazy dog and then runs home to bed), second () and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh25ac2d754cwgzpf25wlccccccccccccvkz2yvt7uyuamu3atwlz2yvt7uyuamu37iumcccccccccccct4q56gjy6n5lrg5wok3q56gjy6n5lrg55r5irrrrrrrrrrrrdx6hnvlm6o6htcbrmuo6hnvlm6o6htcby56xbbbbbbbbbbbbv34goh5a2vfvrlncdvx4goh5a2vfvrlnrffg333333333333qeppxao7mixnejcgqh4ppxao7mixnejcc5xrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 303/304

        : keepalive 304/304

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "First"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bed),"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eat"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693284, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9ea80365-a46a-4d1b-b29f-874dabc71ed9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693284, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 34}}}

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
    body: '{"model": "hf", "stop": ["the quick brown fox jumps over the lazy dog and then runs home to eat"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "r6ac2d754cwgzpfyh25ac2d754cwgzpf25wlccccccccccccvkz2yvt7uyuamu3atwlz2yvt7uyuamu37iumcccccccccccct4q56gjy6n5lrg5wok3q56gjy6n5lrg55r5irrrrrrrrrrrrdx6hnvlm6o6htcbrmuo6hnvlm6o6htcby56xbbbbbbbbbbbbv34goh5a2vfvrlncdvx4goh5a2vfvrlnrffg333333333333qeppxao7mixnejcgqh4ppxao7mixnejcc5xrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Firs"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t ("}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693285, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-720e915e-6e42-4211-9f6c-69de4880637d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693285, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream, earliest-wins stream 0 list-order, earliest-wins stream 0 several-stops]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 318/319

        : keepalive 319/319

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-jazz"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9e39c227-c3d6-4156-8446-d2987b49f1ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 19}}}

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
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-28bbae0c-d05e-4d68-8481-b085c7e2815a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b725c0c4-e52b-4c86-8c29-a4447c05fab0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The band opens with: nu-jazz and then rests"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [earliest-wins stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-34e0dabe-2f3a-4a8f-ab97-78838cacc1cf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The band opens with: nu-a and then rests"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins stream 0 list-order]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["j", "z"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a57c600f-a089-4f98-884c-c062363e8692", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 several-stops]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxukwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdk5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizd6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrofvd3333333333333333333333333333333333333333zqt2hxndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-azz"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4c46d066-ec87-4e16-8d46-297ae3d82307", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token, earliest-wins stream 0 other-tokens]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 316/317

        : keepalive 317/317

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "j"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "azz"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9cc19069-2f1c-4c68-9dc7-0c4dfa280d54", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 21}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 inside-token]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d2ea21d1-2454-4cda-b490-d41e0493902c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 other-tokens]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "j"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxuadgwgeccccccccccccccccccccccccccccccccccccccamslraouajccccccccccccccccccccccccccccccccccccccwhbdrqr5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizm6i6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrtjgfvd33333333333333333333333333333333333333zqt26m3xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b0e90f90-8892-4f5f-ba76-f3dc7a77ebf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 316/317

        : keepalive 317/317

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-CaFF"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fcc5323b-f972-4ca2-9bcd-b45f8952e231", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 21}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins stream 0 stop-text]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["F", "C"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "otxurwgeccccccccccccccccccccccccccccccccccccccccamsliuajccccccccccccccccccccccccccccccccccccccccwhbdb5lzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrjtizv6hybbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbucqrpfvd3333333333333333333333333333333333333333zqt26xndrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-724579e3-6f5b-45d4-a20c-8b366d8e5b05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-17413efa-641c-4c7c-b982-384e75f8f520", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-206593fc-c508-44dd-85b5-008ec3c009b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not eu\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-ha-ha-"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ho"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ac17f0c8-8ef6-4064-94fc-b4ac51ea44f0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f0de497d-7b54-4ec5-92c8-62f92ba75c52", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c08e8fe5-8767-46ea-b907-e94b4c118c75", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "They all laughed and said:ha-ha-ha-ho and went home"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d08e7ba9-44d3-4f2a-8145-fc8d54ab9e33", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "They all laughed and said:ha- and went home"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4b5102ae-eb0a-4933-8a84-222984f6f1b9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["-hu", "ha-ha-ha-hum", "ha-ha-ho", "ha-zebra"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cfab4db8-4ae6-4b9d-a4b7-d8ffb27b1d4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["ha-ha-ho"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsaowxpcccccccccccccccccccccccccccccccccccccc6vsuhuru2ucccccccccccccccccccccccccccccccccccccc6ne57zr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nmd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpccffl33333333333333333333333333333333333333rlkxn3uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0d17b5f0-470b-419c-91c8-19a4a087d2e4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsfwxpccccccccccccccccccccccccccccccccccccccc6vsuhtu2uccccccccccccccccccccccccccccccccccccccc6ne57b54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nv6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpnffl333333333333333333333333333333333333333rlkxnlxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 315/316

        : keepalive 316/316

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-ha-ha-ho"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5c177d7f-3a1f-4ea6-8db6-f241e1bdc475", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 22}}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwsfwxpccccccccccccccccccccccccccccccccccccccc6vsuhtu2uccccccccccccccccccccccccccccccccccccccc6ne57b54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nv6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpnffl333333333333333333333333333333333333333rlkxnlxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b221a9e3-3b78-4473-8994-2fc0dee3ebfd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscjowxpccccccccccccccccccccccccccccccccccccc6vsuhbrru2uccccccccccccccccccccccccccccccccccccc6ne57ypr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhbd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxicffl3333333333333333333333333333333333333rlkxn47uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 315/316

        : keepalive 316/316

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-ha-"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ho"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c877cfbe-b035-47c2-aebd-c53c3d386554", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 22}}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscjowxpccccccccccccccccccccccccccccccccccccc6vsuhbrru2uccccccccccccccccccccccccccccccccccccc6ne57ypr54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhbd6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxicffl3333333333333333333333333333333333333rlkxn47uxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9a2cfda8-d0c2-4eac-b964-5c0cac8778ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscgscgscgvwxpccccccccccccccccccccccccccccccc6vsuhbbibbibbau2uccccccccccccccccccccccccccccccc6ne57yqayqayqt54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhsphsphso6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxkjxkjxk4ffl3333333333333333333333333333333rlkxn4vf4vf4vsxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 314/315

        : keepalive 315/315

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "o"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-555b6f3e-bc6e-4771-8191-5eea89ce6b48", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 23}}}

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
    body: '{"model": "hf", "stop": ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "zjpwscgscgscgvwxpccccccccccccccccccccccccccccccc6vsuhbbibbibbau2uccccccccccccccccccccccccccccccc6ne57yqayqayqt54grrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr5sl6nhsphsphso6ycbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsvsfpxkjxkjxk4ffl3333333333333333333333333333333rlkxn4vf4vf4vsxejrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bace3510-3671-4ac6-8161-3d04b28a9cd6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2b4t4qltn2ccccccccccccccccccccccccccccccccccccccexi6kz26gwcccccccccccccccccccccccccccccccccccccc5abiywtigzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrd22hzjrhxsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdau5noc53h33333333333333333333333333333333333333ug2rpc2rq5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "TPKy"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fll"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lF0gPKd"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sFid:PF"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CPFCPFC"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "PV"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " wKnt"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " PVQK"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-376d4744-551b-4926-81fd-d967f4718de2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["PFC1KJXF", "PFCPFCPV", "PFCPFCPFCP0Q", "CP0"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2b4t4qltn2ccccccccccccccccccccccccccccccccccccccexi6kz26gwcccccccccccccccccccccccccccccccccccccc5abiywtigzrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrd22hzjrhxsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdau5noc53h33333333333333333333333333333333333333ug2rpc2rq5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "TPKy"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fll"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lF0gPKd"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sFid:"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "PFC"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " wKnt"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " PVQK"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-63f78a71-0dc4-4eb1-862c-afbaf39a5c91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-28aff2c2-6292-4b0e-a7a6-7bfca67b8e03", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xswbwzzmfcfe3agkgcccccccccccccccccccccccccccca7zvsum4yysnjne3la36gcccccccccccccccccccccccccccwiloz5etrrrwfwgvqlb23rrrrrrrrrrrrrrrrrrrrrrrrrrrj76bk6ieuu4drdhznha4dbbbbbbbbbbbbbbbbbbbbbbbbbbbu5pacfzr33alzld3jvkhj333333333333333333333333333ze3j2xicaaypjp7ninfnvrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e9d23540-103a-4610-9962-d2d3eee4c332", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a635eb3e-4eae-440f-b644-3f70ea8646ff", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["Al:", "END", "ran away"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ran to"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-39acff23-fd78-4f7f-87c4-97d9602ecf64", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [attempts-then-end stream 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "hdwvpv5ugyf5nccccccccccccccccccccccccccccccccccc46uejq7zae37lccccccccccccccccccccccccccccccccccces56voynlo5yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrnj6np3mjh7bm2bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblpfsi2axv2na6333333333333333333333333333333333334xxhsg7unzc76rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-854e76ca-30c5-4868-a1af-55189c61d6fd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ed15b727-bfa7-40f8-9a5e-4ef251bc9a6c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c49eff3a-fed8-4d3a-9b2e-07038eef8364", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-12b1f793-0397-4393-a90b-da07b1117e74", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " word"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1ac36909-dde5-4876-8354-db0b7afbad79", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1c08ea4e-eecc-46f6-95d1-e77b7626a323", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole 0 unstreamed 0 counter-test]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "unbn2zzjxhjl4zof5jbccccccccccccccccccccccccccccchvvvnyy7bwou5df37xicccccccccccccccccccccccccccccayzyhrrmo42poo65yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefswbm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferinayr33333333333333333333333333333mo7oraajb6rnxcyc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " word"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4b301678-0781-4f0c-9c4d-fc7eafdc3911", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [text-untouched whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4z5f5jbccccccccccccccccccccccccccccchvvvnyy7bwou5dt37xicccccccccccccccccccccccccccccayzyhrrmo42poog5yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefs5bm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferwnayr33333333333333333333333333333mo7oraajb6rnxcfc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1a18cb1b-3a89-43b7-9fec-100a269a10a9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 31}}}'
- stopcheck:
    cells: [text-untouched whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["word count"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4z5f5jbccccccccccccccccccccccccccccchvvvnyy7bwou5dt37xicccccccccccccccccccccccccccccayzyhrrmo42poog5yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefs5bm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferwnayr33333333333333333333333333333mo7oraajb6rnxcfc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-934bd4eb-fe75-4b7a-a3ab-051d6e645c83", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole 0 non-ascii 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "unbn2zzjxhjl4z5f5jbccccccccccccccccccccccccccccchvvvnyy7bwou5dt37xicccccccccccccccccccccccccccccayzyhrrmo42poog5yb4rrrrrrrrrrrrrrrrrrrrrrrrrrrrr6lzl2uun2yrefs5bm2abbbbbbbbbbbbbbbbbbbbbbbbbbbbbdupua335tgbferwnayr33333333333333333333333333333mo7oraajb6rnxcfc7j6rrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-204acbc5-447f-40c0-bcfc-1aea9a71f7e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "uo5ogzzgrhhl4tsgoxsccccccccccccccccccccccccccccch4c4tyyaewbunjgrk3occcccccccccccccccccccccccccccahrhmrra34ap4jbtqfnrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6kuknuudlyvezngaammbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdidig33bfgqf44bk7a233333333333333333333333333333mbrbkaasd6onm5v2wgtrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-39e183da-98b5-4df2-965a-a8475ed871e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG3XYM"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [text-untouched whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["3XYMGJX0VZ"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "uo5ogzzgrhhl4tsgoxsccccccccccccccccccccccccccccch4c4tyyaewbunjgrk3occcccccccccccccccccccccccccccahrhmrra34ap4jbtqfnrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6kuknuudlyvezngaammbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdidig33bfgqf44bk7a233333333333333333333333333333mbrbkaasd6onm5v2wgtrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-21a69cd2-f375-47e3-974c-73fbd07390c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693282, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [text-untouched whole 0 stop-text 0 counter-test]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["#"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "uo5ogzzgrhhl4tsgoxsccccccccccccccccccccccccccccch4c4tyyaewbunjgrk3occcccccccccccccccccccccccccccahrhmrra34ap4jbtqfnrrrrrrrrrrrrrrrrrrrrrrrrrrrrr6kuknuudlyvezngaammbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdidig33bfgqf44bk7a233333333333333333333333333333mbrbkaasd6onm5v2wgtrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-71e5b7e4-70a3-46bf-a2e0-2829d8090b16", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693282, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG3XYM"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " space"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " :"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " has"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  two,"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ends"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-86c04edf-7ab1-424e-9bb7-980db73bbea1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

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
    body: '{"model": "hf", "stop": ["space:"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "bxxtjhnarcuspkwdxtvzccccccccccccccccccccccccccccfs2fgnv477sibduj2fyycccccccccccccccccccccccccccczbogooy6zmoano5poglrrrrrrrrrrrrrrrrrrrrrrrrrrrrrdiclbtlctvfpyq6wclyubbbbbbbbbbbbbbbbbbbbbbbbbbbb3qe6rcueknqjuqfze6733333333333333333333333333333mtv6zios37jfv2xkv6oarrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "space :"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ha"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s  two,"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3d250a4e-646b-4ccd-9719-d13f0d0c4385", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole, odd-stops whole, odd-stops whole 0 many-stops, odd-stops whole 0 list-order, odd-stops whole 0 several-stops, string-for-list whole, string-for-list whole 0 bare-string, blank-line whole, five-stops whole, natural-end whole]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e4c2ec4f-00b4-4b65-8ced-9f7a516f760c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e849922f-a9b2-49b3-a9df-0d53ba3b471d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": " Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0026c40c-3219-4f59-b903-af32fe10d9b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [opening-match whole 0 unstreamed, odd-stops whole 0 unstreamed, string-for-list whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,EN"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7b8e5baa-25c2-4124-9730-a5d64173016e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693280, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,EN"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D of"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1db4012f-bad2-473e-a4b6-2b5306e44750", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693280, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole 0 unstreamed]
    role: alongside
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-272560fd-9a59-4d82-8fa6-5f980ff92a3f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693280, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7ddeaa3c-c967-4562-a6b6-e18faa6d5bdb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693280, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Do"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-eb245189-44ea-4ab7-a8dd-31cb65d6df77", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": null}}], "usage": {"prompt_tokens": 338, "completion_tokens": 2, "total_tokens": 340, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [opening-match whole 0 other-tokens]
    role: alongside
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "dvbwnbzlcyd6vwzzolccccccccccccccccccccccccccccccoanpvpy4c5othuyy65ccccccccccccccccccccccccccccccvtvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtohdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbt45ful3victolf33hl3333333333333333333333333333337szoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-897a40de-697a-4b02-8749-3fcc4088bd23", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693281, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-76a33b68-c7c0-4812-b475-ec67199d2676", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,EN"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4aa3aff1-b30d-4c55-ad91-cbca5723bd59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [odd-stops whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Enter\u0000x", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1238b0c9-97f1-4a11-8608-0fbedbf36101", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["null", ")", "\r\nIt", "Enter\u0000x"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d09e68d9-f473-4a76-9205-67d30d2ecdd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-969291c1-a21b-40f4-94e3-b6205de0c541", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6tywzzolccccccccccccccccccccccccccccccqnpvpy4c5otguuyy65cccccccccccccccccccccccccccccctvsy7r6yevwht5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwzg6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victo6cf33hl333333333333333333333333333333yzoouakga7e32xaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2019af15-93ed-4579-9b99-2d40eed38899", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 28}}}'
- stopcheck:
    cells: [odd-stops whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6tywzzolccccccccccccccccccccccccccccccqnpvpy4c5otguuyy65cccccccccccccccccccccccccccccctvsy7r6yevwht5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwzg6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victo6cf33hl333333333333333333333333333333yzoouakga7e32xaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e3cacbc7-e09d-469b-b6e5-36a52bd71ec9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6t76aawzzolcccccccccccccccccccccccccccqnpvpy4c5otgo2wwuyy65ccccccccccccccccccccccccccctvsy7r6yevwhmebb5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwzn5zz6uurabbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victo6r7kkf33hl333333333333333333333333333yzoouakga7e3nfwwxaambrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b4fa1d7b-332d-4bab-896f-f169b863439b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 29}}}'
- stopcheck:
    cells: [odd-stops whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Enter\u0000x", "\r\nIt", ")", "null"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6t76aawzzolcccccccccccccccccccccccccccqnpvpy4c5otgo2wwuyy65ccccccccccccccccccccccccccctvsy7r6yevwhmebb5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwzn5zz6uurabbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victo6r7kkf33hl333333333333333333333333333yzoouakga7e3nfwwxaambrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a5502456-68e8-4845-9e47-d3f1ae353047", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [odd-stops whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lusybv2cmd6cevvnhcccccccccccccccccccccccccccccccqxwnpgaciotwfggebccccccccccccccccccccccccccccccct2jw7qiyevwvkqqw5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsf3j3hjemtwkzhhgjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5vrlsqieto5tssqv3333333333333333333333333333333yvi4uvdg37eakvvi2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-abae1dfe-8af6-4b73-87ce-67b57f12e5ca", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do No0 JY0QZ, i0 isCK0 was opQY,JND of i0;Y1VV aYdCCmoZQ 0Q20"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [odd-stops whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["JY0QZB2", "GCK0", "H", "Y1VV"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lusybv2cmd6cevvnhcccccccccccccccccccccccccccccccqxwnpgaciotwfggebccccccccccccccccccccccccccccccct2jw7qiyevwvkqqw5rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrsf3j3hjemtwkzhhgjbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5vrlsqieto5tssqv3333333333333333333333333333333yvi4uvdg37eakvvi2rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-82f5c94a-fe76-46a7-a3c3-fc079c24055c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do No0 JY0QZ, i0 isCK0 was opQY,JND of i0; aYdCCmoZQ 0Q20"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1895e440-df5b-4832-828f-085e4f1c9219", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693286, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-47568075-5a6c-4d54-acf9-36e45b5c7cf8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693286, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [string-for-list whole 0 bare-string]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8caea4af-3ee9-4947-8ef2-1107d3b071b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d19b0c50-680a-4bf2-ba99-bb8fd92ee1b7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 25}}}'
- stopcheck:
    cells: [string-for-list whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlct6vwzzolccccccccccccccccccccccccccccccccqnpvpy4cythuyy65cccccccccccccccccccccccccccccccctvsy7r6yawy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyedwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vipolf33hl33333333333333333333333333333333yzoouakggeyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a6a19719-e2ba-4817-9b09-11a37637dbc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3a5a97e9-0bc6-4baf-8354-1ca3d295d926", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 25}}}'
- stopcheck:
    cells: [string-for-list whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckjd6vwzzolccccccccccccccccccccccccccccccqnpvpy4c4yothuyy65cccccccccccccccccccccccccccccctvsy7r6ydsvwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewotwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vifttolf33hl333333333333333333333333333333yzoouakgsu7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-94c81af5-19d7-4d7e-a0a0-5c4ab725f658", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cf15ac16-d98c-43c7-b868-25ef9572bc59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693287, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 26}}}'
- stopcheck:
    cells: [string-for-list whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": "END", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlckgkd6vwzzolcccccccccccccccccccccccccccccqnpvpy4c4ltothuyy65ccccccccccccccccccccccccccccctvsy7r6ydf2vwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyewkqtwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3vif7otolf33hl33333333333333333333333333333yzoouakgsug7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-713f54e3-e29e-4ed9-aa7a-876e7467ac60", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["\n\n"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9b90344b-69b9-4bea-8d19-f9e87aa899a6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["S1", "S2", "S3", "S4", "was"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cb00aa04-e537-4394-9ed3-eed2193e72b7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt  open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, match-on-limit stream 0 streamed, tokens-unstreamed whole, empty-reply whole, empty-reply whole 0 list-order, empty-reply whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-232d5a0a-5503-4f42-bbc9-5b94a67c241d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b34d403a-49fa-43e9-bcf3-4448e1658498", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [small-limit stream, unfinished-on-limit stream, match-on-limit stream, tokens-at-limit stream, empty-reply whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bd8d4112-d05b-4cda-889e-85a3f521546f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f0386dfe-6992-4e98-bf81-8d983c286f9e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c75b8666-28e9-4a17-8a41-35dfdd1eb53c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["eight~~never~~"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-24ef89e7-a0fd-4b38-96b4-eb387a3c3ca4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f2c5a351-9a40-4f56-804b-e0dc428d9a93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [match-on-limit stream 0 streamed]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["eight"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3fa5b6fd-638f-4feb-99b2-c543212b5784", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693282, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-164e239f-ed7c-4499-bcbe-f645e29e9eb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick book and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4b3bf381-d911-4458-8f52-505ff3288f51", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1112"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f0f33620-95ec-4d97-a78b-f54369e4fb61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["112"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2y6xzxvdyrv5f65qcccccccccccccccccccccccccccccccc53sapajv34q7it7lcccccccccccccccccccccccccccccccc7ywkzk5pyxoyawyerrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrw5ocicbb5j3mswmabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb4bmyvyjnba2awoaz33333333333333333333333333333333rczqzqurcjg7me7mrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f60eb476-6393-48a8-a7f3-588d1ab28bbe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-df50f882-4ec2-45e5-a0da-04d188721994", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8bc51fe5-91d6-43d9-81a9-9492a6c698a8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fdff1b3b-272b-4d0f-b043-3ca689af0b40", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-unstreamed whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " old"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1b6b0ace-9a44-4668-9795-8306bdffe9c5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jx5dnwgkgcjv5fccccccccccccccccccccccccccccccccclsj7lwua36gsq7occcccccccccccccccccccccccccccccccg3vyk45lb233oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6ha4d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkhjm2am333333333333333333333333333333333zum7y2xnfnvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " old"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5f532541-c60f-4b0c-988d-902fda4273ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613289, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-unstreamed whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2c1ace91-9a3a-430e-bac3-731798b2fdc6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 26}}}'
- stopcheck:
    cells: [space-unstreamed whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrccjv5fcccccccccccccccccccccccccccccccclsj7lwua37pgsq7occccccccccccccccccccccccccccccccg3vyk45lbz633oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatdd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkkjjm2am33333333333333333333333333333333zum7y2xnf34vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e1786d8c-ea2c-49af-af41-38d496fb3c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-unstreamed whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e7aa9b18-621b-46c5-be5d-12b61f06f5e9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we END this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 27}}}'
- stopcheck:
    cells: [space-unstreamed whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["END"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jx5dnwgkrgkdcjv5fcccccccccccccccccccccccccccccclsj7lwua37ltogsq7occccccccccccccccccccccccccccccg3vyk45lbzf2v33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55ym4v6hatkqtd53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7miagsfvkk7otjm2am333333333333333333333333333333zum7y2xnf3ug7vug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-68091f4e-06ea-4714-a572-e79421c2b609", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past the old mill and then we "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten whole, not-rewritten whole 0 many-stops, not-rewritten whole 0 list-order, not-rewritten whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f910b0d6-a7e9-4ec8-b7a2-7fb8aa239d6e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20\u00e9&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7f370a2c-7142-4d87-b63f-31ba928b6a5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1b3d684d-f74a-42fc-b3fb-f6db348079ba", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [not-rewritten whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["We open the file 345", "\r\nHuman", "café", "\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-527c4530-b97f-4c9d-b015-f5e717ee6ffd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4296d31a-0334-4c6e-b9dc-e661ee3e88e0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693299, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pduz7655w65wpf27lwlcccccccccccclh7gwq7xdpuoyysd6jgtmqt7jut7hcqvlwumccccccccccccglyawoydwa5trrrqhwcru7wyx5wytpmcmm5irrrrrrrrrrrr5qmjy3mitb6kuu4xgbzjnmwmu6wmfrzsz46xbbbbbbbbbbbb7oama2a2orfh33apdwbmhloawfoamhkx3kfg333333333333zp72tg7e26x2aayifozymre7fxe72jdffjxrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ad31dde8-7c28-4cd9-b6da-9681905f1045", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693299, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20\u00e9&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 32}}}'
- stopcheck:
    cells: [not-rewritten whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pduz7655w65wpf27lwlcccccccccccclh7gwq7xdpuoyysd6jgtmqt7jut7hcqvlwumccccccccccccglyawoydwa5trrrqhwcru7wyx5wytpmcmm5irrrrrrrrrrrr5qmjy3mitb6kuu4xgbzjnmwmu6wmfrzsz46xbbbbbbbbbbbb7oama2a2orfh33apdwbmhloawfoamhkx3kfg333333333333zp72tg7e26x2aayifozymre7fxe72jdffjxrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-d8de9cea-f40a-4866-895d-1a5714d68e61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693299, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten whole 0 non-ascii]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv53kew7zzm7pd6z7655w65wpf2lwlcccccccccccccclh7gwq7ndpuoyysnjgqmqt7jut7hcqvxumccccccccccccccglyawoyxwa5trrrtwc3u7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3metb6kuu4vbz7nmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2anorfh33awwbbhloawfoamhkx5fg33333333333333zp72tg7a26x2aayuozomre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-69773c08-1ebc-452c-9f12-782a8d555789", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693299, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the cafQK, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20QK&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 24}}}'
- stopcheck:
    cells: [not-rewritten whole 0 non-ascii]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20QK&amp;<{{x}}> of the day and of the night that comes after it\"", "cafeVJ", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv53kew7zzm7pd6z7655w65wpf2lwlcccccccccccccclh7gwq7ndpuoyysnjgqmqt7jut7hcqvxumccccccccccccccglyawoyxwa5trrrtwc3u7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3metb6kuu4vbz7nmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2anorfh33awwbbhloawfoamhkx5fg33333333333333zp72tg7a26x2aayuozomre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3b6f92ed-915e-403f-96bd-56570c388a59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693300, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the cafQK, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [not-rewritten stream]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " file"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 3445"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9,"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"\"a"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " b\"\""}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all."}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " type:\"\""}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"a,"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:\\new%"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "20\u00e9&amp"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ";<{{x}}"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ">"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " day"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " night"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " comes"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " after"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it\"\"\""}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9b472f86-1ab6-444f-ab28-3ef6c42dc5e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pduz7655w65wpf2lwlcccccccccccccclh7gwq7xdpuoyysnjgtmqt7jut7hcqvxumccccccccccccccglyawoydwa5trrrtwcru7wyx5wytpmcj5irrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzjnmwmu6wmfrzs66xbbbbbbbbbbbbbb7oama2a2orfh33awwbmhloawfoamhkx5fg33333333333333zp72tg7e26x2aayuozymre7fxe72jdfexrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We open the file 3445"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9,"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\"a b"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\" and"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all."}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " type:"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\""}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\" and"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-deb9b538-cb95-4325-9919-3f57f64a026e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole, space-and-repeats whole 0 many-stops, space-and-repeats whole 0 list-order, space-and-repeats whole 0 several-stops]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-79b4a2a6-0fab-4d0d-a740-0fb92f1ad9c2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 20}}}'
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
    body: '{"model": "hf", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-913d5d1f-e43d-44ac-be46-fc698504b7da", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 3445"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " zz"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-748a8519-9a89-4bf5-8617-a44eb7047310", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " past"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " mill"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 3445"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " walk"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " river"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a8c21020-96e9-4f81-a935-a99ca260b393", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [space-and-repeats whole 0 many-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "112"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9abc5494-2e4e-4bfc-97aa-cabdd936d36e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["345", "112", "z"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3bd39f09-9f76-4e4d-a493-38f389727f18", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgk6cjv5fccccccccccccccccccccccccccccccclsjwjuwwua3igsq7occcccccccccccccccccccccccccccccg3v4554w5lbr33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6haud53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkejm2am3333333333333333333333333333333zum2ux2txnfuvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c6667b71-9b15-4a38-9502-124b1b8bce24", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we  this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 inside-token, space-and-repeats whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgkr22cjv5fccccccccccccccccccccccccccccclsjwjuwwua37mmgsq7occcccccccccccccccccccccccccccg3v4554w5lbzuu33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6hat44d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkkuujm2am33333333333333333333333333333zum2ux2txnf3mmvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-70cbf02f-7f7d-468c-8f36-2d2410558391", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we zz this walk at the river"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 28}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgkr22cjv5fccccccccccccccccccccccccccccclsjwjuwwua37mmgsq7occcccccccccccccccccccccccccccg3v4554w5lbzuu33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6hat44d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkkuujm2am33333333333333333333333333333zum2ux2txnf3mmvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a9efa20e-257d-45c9-a30a-daf269fe8d50", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [space-and-repeats whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["z", "112", "345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3jxnvwnmwgkr22cjv5fccccccccccccccccccccccccccccclsjwjuwwua37mmgsq7occcccccccccccccccccccccccccccg3v4554w5lbzuu33oybrrrrrrrrrrrrrrrrrrrrrrrrrrrrr55yvb6vy6hat44d53mebbbbbbbbbbbbbbbbbbbbbbbbbbbbb7misjfsafvkkuujm2am33333333333333333333333333333zum2ux2txnf3mmvug7frrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a4612f22-24bc-4d97-857c-7fe9eb6c3abf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We walk past mill 11012 and mill 3445 and then we"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "lbwnbzlcyd6vwzzolcccccccccccccccccccccccccccccccqnpvpy4c5othuyy65ccccccccccccccccccccccccccccccctvsy7r6yevwy5rrferrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrshdl3uyettwh6uurabbbbbbbbbbbbbbbbbbbbbbbbbbbbbbba5ful3victolf33hl3333333333333333333333333333333yzoouakga7eyxaambrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ae2a3872-7da3-4ef5-807f-0dce696032c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thirtee"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d9edc25e-bd6c-405a-b892-7f2ae8622c14", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "rtee"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e9d6bd6e-76ff-4c65-addc-5b5f8159e99e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [empty-stream stream 0 streamed, empty-reply whole 0 at-limit]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ffcb0bc7-414a-464c-8ab0-b19d18d20c2b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-11a7cf3c-b712-4b5d-b901-14894ebf7e80", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "rteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": [")", "hir", "Count: one two three four five six seven eight nine ten eleven twelve thi"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "rtee"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7e199838-7cbe-4411-b7ff-c141e95e605a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "rtee"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-042bbbc2-e5be-4d9d-b53d-c8afe2c2f31f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsrp7o7zsf5f7n7acccccccccccccccccccccm3cl3zs76jcgedjororvbero2o2cccccccccccccccccccccmoeqkbs3zf3ltbdmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot46nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqukrvrbxa5brkr633333333333333333333325vjyvtzfuo55ianbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 307/308

        : keepalive 308/308

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thi"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "rtee"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-71f221db-9f6c-4b49-b640-f3b9013f1874", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 28, "total_tokens": 366, "prompt_tokens_details": {"cached_tokens": 30}}}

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
    body: '{"model": "hf", "stop": ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsrp7o7zsf5f7n7acccccccccccccccccccccm3cl3zs76jcgedjororvbero2o2cccccccccccccccccccccmoeqkbs3zf3ltbdmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot46nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqukrvrbxa5brkr633333333333333333333325vjyvtzfuo55ianbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "rtee"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1081b28a-1c1d-4167-8f0e-7db5e91d4e78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 28, "total_tokens": 366, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o5bixpbgfh3jd6tjt6k4dktdtlccccccccccccccccccccccqninqqvwo2hezdtwtucuuxtftrccccccccccccccccccccccki3shzg3mcjuqrmdm7qx4zmkmyrrrrrrrrrrrrrrrrrrrrrraud4y3aydvkqfvn7nsiuwtnfndbbbbbbbbbbbbbbbbbbbbbbcefcsajkanyjtbyyy3nznmybyx33333333333333333333335zt345vd42dqsjvcvthd53vjvjrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "J2615D"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A21K"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A582"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A5Q3KK"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AM263"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AMZ7K"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4Z9"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4K7K1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AKZPQ5"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A1Z1K"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A5K1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AK0K7K1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A58K07K"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A5QZ35KK"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AM2635KK"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AMZM5KK1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4Z95KK1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4K7K15K"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "K1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AKZPQ5KK"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A1Z1K5KK"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A58K15y"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ab8d50ac-fb76-446b-9d08-2259246de093", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["J2615DA21KA582A5Q3KKAM263AMZ7KA4Z9A4K7K1AKZPQ5A1Z1KA5K1AK0K7K1A58K07KA5QZ", "QZ3", "B"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o5bixpbgfh3jd6tjt6k4dktdtlccccccccccccccccccccccqninqqvwo2hezdtwtucuuxtftrccccccccccccccccccccccki3shzg3mcjuqrmdm7qx4zmkmyrrrrrrrrrrrrrrrrrrrrrraud4y3aydvkqfvn7nsiuwtnfndbbbbbbbbbbbbbbbbbbbbbbcefcsajkanyjtbyyy3nznmybyx33333333333333333333335zt345vd42dqsjvcvthd53vjvjrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "35KK"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AM2635KK"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AMZM5KK1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4Z95KK1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A4K7K15K"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "K1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AKZPQ5KK"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A1Z1K5KK"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "A58K15y"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-20a05bd6-b114-4f62-b770-d55dfd131962", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " game"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " song"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " owners"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " wrote"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " for"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " their"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " first"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " son,"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " there"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " big"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " puzzle"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-dcb4f160-eebb-41e9-9116-e9d9efea04c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 24, "total_tokens": 362, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["l", "z", "game opens with a song that the owners wrote for their first son, too"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "o3xxtsp5p7eukuwkbtb6v5fcccccccccccccccccccccccccans2fnc7rzlolzuppfw2q7icccccccccccccccccccccccccwabog5pyono7p6567gvloyarrrrrrrrrrrrrrrrrrrrrrrrrj6icllrmoaue636c3lgn3msbbbbbbbbbbbbbbbbbbbbbbbbbugqe6yha4w77qyf7l6t42aw3333333333333333333333333zftv6nj77vr24qxou6mbg7mrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "game opens with a song that the owners wrote for their first son, and"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " there"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bi"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "g pue"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7f04b713-3767-4a42-8f8f-e55b122ddadf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 24, "total_tokens": 362, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 315/316

        : keepalive 316/316

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " in"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12,"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012."}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " null"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " time"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693276, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b75b66a5-8c3f-4d90-bdbe-d8d9cf551778", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693276, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 26, "total_tokens": 364, "prompt_tokens_details": {"cached_tokens": 22}}}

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
    body: '{"model": "hf", "stop": ["112", "null"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "or5xsgyszxvzzmfcfe3anb4ccccccccccccccccccccccccca7zvsw3ipasyysnjne3lvplgacccccccccccccccccccccccwilozgyzzk6rrrwfwgvqy7d3vrrrrrrrrrrrrrrrrrrrrrrrj76bkx5xicuuu4drdhznl3md6bbbbbbbbbbbbbbbbbbbbbbbu5pacwbovys33alzld3jul2ji33333333333333333333333ze3j2hcdzqgaaypjp7niouuvfrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " i"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n room"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12,"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012."}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " time"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e7c6a6e9-b25f-4354-a5ce-3caeb220eca3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 26, "total_tokens": 364, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-42851182-ccea-4b1a-8b59-a912ac63d974", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 22}}}'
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
    body: '{"model": "hf", "stop": ["v", "112", "345", "id"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzezivxmwgsezezobncccccccccccccccccccccccccccccroymypjawuaibymynpvcccccccccccccccccccccccccccccdtrar65kw5lcurarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmuusuybcy6hhrusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnj333sjyafvpg333ylu33333333333333333333333333333avayaeuqtxnnwayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2e2b3d8b-3cd5-43ae-a2c7-576b7af54485", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693277, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run these:\n```\necho 11012 or 3445 and then i red\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thirtee"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5da3cbbd-4a49-46f3-9abe-1639350cbbae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["Co\u0000x", "S2", "S3", "S4", " "], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "one"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "two"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "three"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "four"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "five"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "six"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "seven"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "eight"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "nine"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ten"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "eleven"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "twelve"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "thirtee"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "fourtee"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "fifteen"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "sixteen"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "sevente"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "eightee"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ninetee"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "twenty"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693278, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d799347a-01a7-4340-96c5-c82dbc4e1582", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693278, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6fb55ac1-9e03-4226-b958-94bc8fbb2513", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5b096ce9-39f3-4ec9-a871-67eb60bc9cb5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693279, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": " two thr four fiv six svn ight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sv"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n ight"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-02b84443-8b9d-4d42-b2e8-4c7b8c9fae3a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 18}}}

        data: [DONE]

- stopcheck:
    cells: [empty-reply whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["ne", "Count: o", "e"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-2e0237cb-3d2a-4230-99e0-4887892fb6df", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": " two thr four fiv six svn ight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["Count: o"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a3caf769-8af1-4389-80c1-4209a25d72eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "ne two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 at-limit]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-6169f1a2-8147-4dcf-afeb-bab90f55e335", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": " two thr four fiv six svn ight ni tn lvn twlv thirtn fourtn fiftn sixtn svntn ightn nitn twnty"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-4a0164c5-0e58-4cce-bc94-629f9de134e3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [empty-reply whole 0 split-match]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 8, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-51d8bdf6-0b44-4316-b5ab-3cceeb29f6c1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": " two thr four fiv six svn ight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3491fb43-ec08-418c-add6-00ee0e404011", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693297, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 18}}}'
- stopcheck:
    cells: [empty-reply whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 10, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5bfa08b9-ffad-4b5f-b38d-f81207aa62e1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": " two thr four fiv six svn ight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9dc3df7e-1528-4144-9e79-f91bf574a7df", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [empty-reply whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["e", "Count: o", "ne"], "max_tokens": 16, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-9e8af48d-cec5-43ba-b632-6b9c20de7654", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": null}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-43ead3be-9d29-4230-a3f6-bc24446798e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "DMQKPBAMKJAPwMAPhrJJAfMQrAfivJAsixAsJvJKAJighP"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [empty-reply whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["J", "DMQKPBAM", "KJ"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-31df960c-ec3f-4dda-855a-5102e4d59a59", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798693298, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "APwMAPhrAfMQrAfivAsixAsvKAighP"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
...
